cmake_minimum_required(VERSION 3.22)
project(Gatehouse VERSION 0.1.0 DESCRIPTION "A coding agent that shows what will happen before it happens" LANGUAGES CXX)

option(GATEHOUSE_TESTS "Build the tests" ON)
option(GATEHOUSE_WERROR "Treat compiler warnings as errors" OFF)

include(installer/cmake/Toolchain.cmake)
include(installer/cmake/Sanitizers.cmake)
include(installer/cmake/Targets.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network Sql Widgets Svg DBus)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(spdlog REQUIRED)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)

enable_testing()
add_subdirectory(models)
add_subdirectory(services)
add_subdirectory(translations)
add_subdirectory(ui)
add_subdirectory(app)
include(installer/cmake/Install.cmake)

if(GATEHOUSE_TESTS)
    add_subdirectory(tests)
endif()
