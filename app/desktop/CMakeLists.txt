add_executable(gatehouse-desktop main.cpp)
target_link_libraries(gatehouse-desktop PRIVATE gatehouse_cli gatehouse_ui)
