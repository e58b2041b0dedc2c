# A provider program like any other, which proves their protocol. It links no display library.
add_executable(gatehouse-sandbox-e2b)
gatehouse_add_sources(gatehouse-sandbox-e2b "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(gatehouse-sandbox-e2b PRIVATE gatehouse_cli)
gatehouse_reuse_headers_of_services(gatehouse-sandbox-e2b)
add_dependencies(gatehouse gatehouse-sandbox-e2b)
