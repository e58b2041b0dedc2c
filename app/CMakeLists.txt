find_package(CLI11 REQUIRED)

set(GATEHOUSE_UNIT_KB 48)

# The command line and the terminal, which both executables share.
add_library(gatehouse_cli STATIC)
gatehouse_add_sources(gatehouse_cli "${CMAKE_CURRENT_SOURCE_DIR}/cli" "${CMAKE_CURRENT_SOURCE_DIR}/terminal")
gatehouse_export_headers(gatehouse_cli PUBLIC)
target_link_libraries(gatehouse_cli PUBLIC gatehouse_services PRIVATE CLI11::CLI11)
target_compile_definitions(gatehouse_cli PUBLIC GATEHOUSE_VERSION="${PROJECT_VERSION}")
gatehouse_reuse_headers_of_services(gatehouse_cli)
# CLI11 is slow to compile, so a change to its neighbours must not compile it again.
set_source_files_properties(cli/Arguments.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Links no display library, so that it starts fast and runs anywhere. For the window it executes gatehouse-desktop.
add_executable(gatehouse)
foreach(folder IN ITEMS acp commands headless launch sandbox)
    gatehouse_add_sources(gatehouse "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
endforeach()
target_link_libraries(gatehouse PRIVATE gatehouse_cli)
gatehouse_reuse_headers_of_services(gatehouse)

add_subdirectory(desktop)
add_subdirectory(e2b)
add_subdirectory(keychain)
add_subdirectory(script)
