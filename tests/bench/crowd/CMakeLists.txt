# The real window, worked by the driver of its tests.
add_executable(bench-crowd EXCLUDE_FROM_ALL Crowd.cpp Lateness.h ../../gui/window/WindowDriver.cpp)
target_link_libraries(bench-crowd PRIVATE gatehouse_test_support gatehouse_ui)
add_dependencies(bench-crowd gatehouse-sandbox-e2b)
