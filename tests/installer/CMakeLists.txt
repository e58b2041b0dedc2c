add_test(NAME installer.BootstrapTest COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/BootstrapTest.sh")
add_test(NAME installer.InstallTest COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/InstallTest.sh" "${PROJECT_BINARY_DIR}")
set_tests_properties(installer.BootstrapTest installer.InstallTest PROPERTIES LABELS installer TIMEOUT 300)
