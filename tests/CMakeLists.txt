find_package(Qt6 REQUIRED COMPONENTS Test)
# Qt Test would compile the build folder's path into every file, and so defeat the compiler cache.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_library(gatehouse_test_support STATIC)
gatehouse_add_sources(gatehouse_test_support "${CMAKE_CURRENT_SOURCE_DIR}/support")
gatehouse_export_headers(gatehouse_test_support PUBLIC)
target_link_libraries(gatehouse_test_support PUBLIC gatehouse_services Qt6::Sql Qt6::Test)
target_precompile_headers(gatehouse_test_support PRIVATE ${GATEHOUSE_CORE_HEADERS} <QtTest> <nlohmann/json.hpp>)

configure_file(support/mock_provider.py "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/providers/mock_provider.py" COPYONLY)
configure_file(support/fake_llama_server.py "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fake-llama/llama-server" COPYONLY)
configure_file(support/fake_mcp_server.py "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fake-mcp/server.py" COPYONLY)
configure_file(../docs/examples/folder_provider.py "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/providers/folder_provider.py" COPYONLY)

# One executable per level, and one CTest entry per file named *Test.cpp, which holds the class of that name.
function(gatehouse_add_tests level)
    set(target gatehouse-${level}-tests)
    add_executable(${target})
    gatehouse_add_sources(${target} "${CMAKE_CURRENT_SOURCE_DIR}/${level}")
    target_link_libraries(${target} PRIVATE gatehouse_test_support ${ARGN})
    # Optimising the tests themselves would only make the build longer.
    target_compile_options(${target} PRIVATE -O0)

    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${level}/*Test.cpp")
    foreach(file IN LISTS files)
        cmake_path(GET file STEM class)
        add_test(NAME ${level}.${class} COMMAND ${target} ${class})
        set_tests_properties(${level}.${class} PROPERTIES
            LABELS ${level} TIMEOUT 900 ENVIRONMENT "GATEHOUSE_TEST_SOURCE=${file}")
    endforeach()
endfunction()

target_compile_options(gatehouse_test_support PRIVATE -O0)

gatehouse_add_tests(unit)
target_precompile_headers(gatehouse-unit-tests REUSE_FROM gatehouse_test_support)
add_dependencies(gatehouse-unit-tests gatehouse-keychain gatehouse-sandbox-e2b gatehouse-script)

gatehouse_add_tests(e2e gatehouse_cli)
target_precompile_headers(gatehouse-e2e-tests REUSE_FROM gatehouse_test_support)
add_dependencies(gatehouse-e2e-tests gatehouse gatehouse-desktop)

gatehouse_add_tests(gui gatehouse_ui Qt6::DBus)
add_dependencies(gatehouse-gui-tests gatehouse gatehouse-desktop gatehouse-sandbox-e2b)
target_precompile_headers(gatehouse-gui-tests PRIVATE ${GATEHOUSE_CORE_HEADERS} <QtWidgets> <QtTest>)

add_subdirectory(installer)
add_subdirectory(fuzz)
add_subdirectory(bench)
