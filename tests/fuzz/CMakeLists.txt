# Every build can replay the seeds. With GATEHOUSE_SANITIZE=address the same executable also fuzzes.
find_package(ZLIB REQUIRED)

add_executable(gatehouse-fuzz)
gatehouse_add_sources(gatehouse-fuzz "${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(gatehouse-fuzz PROPERTIES AUTOMOC OFF)
target_link_libraries(gatehouse-fuzz PRIVATE gatehouse_test_support gatehouse_cli ZLIB::ZLIB)
# The window's one parser needs nothing else of the window.
target_sources(gatehouse-fuzz PRIVATE "${PROJECT_SOURCE_DIR}/ui/transcript/Pieces.cpp")
target_include_directories(gatehouse-fuzz PRIVATE "${PROJECT_BINARY_DIR}/include/ui")
# Nor do the readers of an editor's requests need the rest of the program.
target_sources(gatehouse-fuzz PRIVATE
    "${PROJECT_SOURCE_DIR}/app/acp/EditorMcp.cpp" "${PROJECT_SOURCE_DIR}/app/acp/PromptBlocks.cpp")
target_compile_options(gatehouse-fuzz PRIVATE -O0)
target_precompile_headers(gatehouse-fuzz REUSE_FROM gatehouse_test_support)

add_test(NAME fuzz.Seeds COMMAND gatehouse-fuzz --seeds)
set_tests_properties(fuzz.Seeds PROPERTIES LABELS fuzz TIMEOUT 300)

if(GATEHOUSE_SANITIZE STREQUAL address)
    # Clang has no flag for libFuzzer without its main(), but it lies beside the compiler's other libraries.
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" --rtlib=compiler-rt --print-libgcc-file-name
        OUTPUT_VARIABLE builtins OUTPUT_STRIP_TRAILING_WHITESPACE)
    string(REPLACE "libclang_rt.builtins" "libclang_rt.fuzzer_no_main" libfuzzer "${builtins}")
    target_link_options(gatehouse-fuzz PRIVATE "LINKER:--whole-archive,${libfuzzer},--no-whole-archive")
endif()
