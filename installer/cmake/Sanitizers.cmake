# Builds under Clang's sanitizers. See "Sanitizers and fuzzing" in docs/development.md.

set(GATEHOUSE_SANITIZE "" CACHE STRING "address (which includes undefined behaviour and leaks), thread, or nothing")

set(sanitizer_sources "${PROJECT_SOURCE_DIR}/tests/sanitize")
set(sanitizer_options "${PROJECT_BINARY_DIR}/sanitizer.options")

# Declared in every build, so that they can be linted.
add_library(gatehouse_sanitizer_options OBJECT EXCLUDE_FROM_ALL "${sanitizer_sources}/Options.cpp")
target_compile_definitions(gatehouse_sanitizer_options PRIVATE "GATEHOUSE_SANITIZER_OPTIONS=\"${sanitizer_options}\"")
add_library(gatehouse_qt_handovers OBJECT EXCLUDE_FROM_ALL "${sanitizer_sources}/QtHandovers.cpp")
target_link_libraries(gatehouse_qt_handovers PRIVATE Qt6::Core)

# Undoes for one new target what follows below.
function(gatehouse_leave_unsanitized target)
    if(GATEHOUSE_SANITIZE)
        target_compile_options(${target} PRIVATE -fno-sanitize=all)
        set_target_properties(${target} PROPERTIES LINK_OPTIONS "" LINK_LIBRARIES "")
    endif()
endfunction()

if(NOT GATEHOUSE_SANITIZE)
    return()
elseif(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    message(FATAL_ERROR "GATEHOUSE_SANITIZE needs Clang.")
elseif(GATEHOUSE_SANITIZE STREQUAL address)
    # Calls in place of inline checks make much less code to compile.
    add_compile_options(-fsanitize=address,undefined -fsanitize-address-outline-instrumentation)
    add_link_options(-fsanitize=address,undefined)
    set(GATEHOUSE_COVERAGE_OPTIONS -fsanitize=fuzzer-no-link)
elseif(GATEHOUSE_SANITIZE STREQUAL thread)
    add_compile_options(-fsanitize=thread)
    add_link_options(-fsanitize=thread)
    file(STRINGS "${sanitizer_sources}/QtHandovers.cpp" wrapped REGEX "^GATEHOUSE_WRAP")
    list(TRANSFORM wrapped REPLACE "^GATEHOUSE_WRAP.([A-Za-z0-9_]+).*" "LINKER:--wrap=\\1")
    add_link_options(${wrapped})
    target_compile_options(gatehouse_qt_handovers PRIVATE -fsanitize=thread -gline-tables-only)
    link_libraries(gatehouse_qt_handovers)
else()
    message(FATAL_ERROR "GATEHOUSE_SANITIZE is '${GATEHOUSE_SANITIZE}'. Set it to address or thread.")
endif()

# To Clang, unlike GCC, -Wconversion includes changes of sign. A time in a precompiled header would defeat ccache.
add_compile_options(-gline-tables-only -fno-omit-frame-pointer -Wno-sign-conversion "SHELL:-Xclang -fno-pch-timestamp")
# An index just past the end of a container is often still inside its allocation, where no sanitizer sees it.
add_compile_definitions(QT_FORCE_ASSERTS _GLIBCXX_ASSERTIONS)

find_program(GATEHOUSE_SYMBOLIZER NAMES llvm-symbolizer-19 llvm-symbolizer REQUIRED)
configure_file("${sanitizer_sources}/${GATEHOUSE_SANITIZE}.options.in" "${sanitizer_options}")
link_libraries(gatehouse_sanitizer_options)
