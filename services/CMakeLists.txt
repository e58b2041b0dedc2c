find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(LibGit2 REQUIRED IMPORTED_TARGET libgit2)
pkg_check_modules(LibArchive REQUIRED libarchive) # not linked: see sandbox/files/LibArchive.h
pkg_check_modules(Gumbo REQUIRED IMPORTED_TARGET gumbo)
pkg_check_modules(Uchardet REQUIRED IMPORTED_TARGET uchardet)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-0.1)

set(GATEHOUSE_UNIT_KB 48)
set(GATEHOUSE_UNIT_KB_agent 24)
gatehouse_add_layer(gatehouse_services)
# spdlog is slow to compile, so a change to its neighbours must not compile it again.
set_source_files_properties(base/Log.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_options(gatehouse_services PRIVATE ${GATEHOUSE_COVERAGE_OPTIONS})
gatehouse_embed(gatehouse_services models prompts policy tour)
target_link_libraries(gatehouse_services
    PUBLIC gatehouse_models Qt6::Concurrent Qt6::Network nlohmann_json::nlohmann_json spdlog::spdlog_header_only
    PRIVATE Qt6::Sql tomlplusplus::tomlplusplus PkgConfig::LibGit2 PkgConfig::Gumbo
        PkgConfig::Uchardet PkgConfig::Yaml ZLIB::ZLIB)
target_precompile_headers(gatehouse_services PRIVATE ${GATEHOUSE_CORE_HEADERS}
    <models/Event.h> <services/base/Json.h> <services/config/Config.h> <services/workspace/Workspace.h>)
