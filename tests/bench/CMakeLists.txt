# The floors: what Qt costs with no product around it. Built by `installer/bootstrap bench` alone.

pkg_check_modules(LibGit2 REQUIRED IMPORTED_TARGET libgit2)

add_executable(floor-request EXCLUDE_FROM_ALL FloorRequest.cpp)
target_link_libraries(floor-request PRIVATE Qt6::Network Qt6::Sql PkgConfig::LibGit2)
# It calls neither Sql nor libgit2, but loading them is part of the floor.
target_link_options(floor-request PRIVATE LINKER:--no-as-needed)

add_executable(floor-window EXCLUDE_FROM_ALL FloorWindow.cpp)
target_include_directories(floor-window SYSTEM PRIVATE "${QSCINTILLA_INCLUDE_DIR}")
target_link_libraries(floor-window PRIVATE Qt6::Widgets "${QSCINTILLA_LIBRARY}")

# Not a floor: the product's own classes, for what no executable exposes.
add_executable(review-bench EXCLUDE_FROM_ALL ReviewBench.cpp)
target_link_libraries(review-bench PRIVATE gatehouse_ui PkgConfig::LibGit2)
add_subdirectory(window)
