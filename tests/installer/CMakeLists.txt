foreach(name IN ITEMS BootstrapTest InstallTest ManualTest)
    add_test(NAME installer.${name} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh" "${PROJECT_BINARY_DIR}")
    set_tests_properties(installer.${name} PROPERTIES LABELS installer TIMEOUT 300)
endforeach()
