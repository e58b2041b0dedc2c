find_package(Qt6 REQUIRED COMPONENTS Qml)
pkg_check_modules(LibSeccomp REQUIRED IMPORTED_TARGET libseccomp)

# The only program that links the JavaScript engine, which needs no display library.
add_executable(gatehouse-script)
# Its filter of system calls would stop a sanitizer's own.
gatehouse_leave_unsanitized(gatehouse-script)
gatehouse_add_sources(gatehouse-script "${CMAKE_CURRENT_SOURCE_DIR}")
gatehouse_embed(gatehouse-script script)
target_include_directories(gatehouse-script PRIVATE "${PROJECT_BINARY_DIR}/include/app")
target_link_libraries(gatehouse-script PRIVATE Qt6::Qml PkgConfig::LibSeccomp)
add_dependencies(gatehouse gatehouse-script)
