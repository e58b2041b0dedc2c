gatehouse_add_layer(gatehouse_models)
target_compile_options(gatehouse_models PRIVATE ${GATEHOUSE_COVERAGE_OPTIONS})
target_link_libraries(gatehouse_models PUBLIC Qt6::Core tl::expected)
target_compile_definitions(gatehouse_models PUBLIC GATEHOUSE_VERSION="${PROJECT_VERSION}")
