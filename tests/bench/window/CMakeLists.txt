# The real window, worked by the driver of its tests.
add_library(gatehouse_bench_window STATIC EXCLUDE_FROM_ALL Harness.cpp Lateness.h ../../gui/window/WindowDriver.cpp)
target_link_libraries(gatehouse_bench_window PUBLIC gatehouse_test_support gatehouse_ui)

add_executable(bench-crowd EXCLUDE_FROM_ALL Crowd.cpp)
target_link_libraries(bench-crowd PRIVATE gatehouse_bench_window)
add_dependencies(bench-crowd gatehouse-sandbox-e2b)

add_executable(bench-threads EXCLUDE_FROM_ALL LongThreads.cpp)
target_link_libraries(bench-threads PRIVATE gatehouse_bench_window)
