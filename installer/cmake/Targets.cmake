# How the project's libraries and executables are put together.

option(GATEHOUSE_UNITY "Compile several files as one unit: faster from cold, slower for one changed file" ON)

# With Ninja, AUTOMOC watches only the files that it has seen, and so would miss one that a glob has just found.
function(gatehouse_moc_new_files target folder sources)
    string(MD5 key "${folder}")
    if(NOT "${sources}" STREQUAL "${GATEHOUSE_SOURCES_${key}}")
        file(REMOVE "${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp")
        set(GATEHOUSE_SOURCES_${key} "${sources}" CACHE INTERNAL "")
    endif()
endfunction()

# Makes units of one folder's sources. A folder with more than GATEHOUSE_UNIT_KB gets several of about equal size, so
# that a change to one file is soon compiled. That variable is set for each layer, as their code differs in cost,
# and GATEHOUSE_UNIT_KB_name for a folder whose code costs far more.
function(gatehouse_group_sources folder)
    file(GLOB sources "${folder}/*.cpp")
    set(total 0)
    set(middles "")
    foreach(source IN LISTS sources)
        file(SIZE "${source}" size)
        math(EXPR middle "${total} + ${size} / 2")
        math(EXPR total "${total} + ${size}")
        list(APPEND middles ${middle})
    endforeach()

    cmake_path(GET folder FILENAME name)
    if(DEFINED GATEHOUSE_UNIT_KB_${name})
        set(GATEHOUSE_UNIT_KB ${GATEHOUSE_UNIT_KB_${name}})
    endif()
    set(units 1)
    if(GATEHOUSE_UNIT_KB)
        math(EXPR units "1 + ${total} / (${GATEHOUSE_UNIT_KB} * 1000)")
    endif()
    foreach(source middle IN ZIP_LISTS sources middles)
        math(EXPR unit "${middle} * ${units} / (${total} + 1)")
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${name}${unit}")
    endforeach()
endfunction()

# Adds every source under the given folders to a target.
function(gatehouse_add_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE parents)
        list(REMOVE_DUPLICATES parents)
        foreach(parent IN LISTS parents)
            gatehouse_group_sources("${parent}")
        endforeach()
        target_sources(${target} PRIVATE ${sources})
        gatehouse_moc_new_files(${target} "${folder}" "${sources}")
    endforeach()
    set_target_properties(${target} PROPERTIES AUTOMOC ON UNITY_BUILD ${GATEHOUSE_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Makes the current folder includable, as "name/Header.h", by this target and by those that link it. The source root
# is on no include path, so an include that points the wrong way does not compile.
function(gatehouse_export_headers target scope)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
    set(root "${PROJECT_BINARY_DIR}/include/${name}")
    file(MAKE_DIRECTORY "${root}")
    file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${root}/${name}" SYMBOLIC)
    target_include_directories(${target} ${scope} "${root}")
endfunction()

# Declares the current folder as one layer of the architecture.
function(gatehouse_add_layer target)
    add_library(${target} STATIC)
    gatehouse_add_sources(${target} "${CMAKE_CURRENT_SOURCE_DIR}")
    gatehouse_export_headers(${target} PUBLIC)
endfunction()

# A precompiled header is taken only under the flags that it was made with.
function(gatehouse_reuse_headers_of_services target)
    target_compile_definitions(${target} PRIVATE $<TARGET_PROPERTY:gatehouse_services,COMPILE_DEFINITIONS>)
    target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:gatehouse_services,COMPILE_OPTIONS>)
    target_precompile_headers(${target} REUSE_FROM gatehouse_services)
endfunction()

# Embeds folders of resources/, to be opened as ":/folder/file".
function(gatehouse_embed target)
    set(base "${PROJECT_SOURCE_DIR}/resources")
    list(TRANSFORM ARGN REPLACE "(.+)" "${base}/\\1/*" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    if(files)
        qt_add_resources(${target} ${target}_resources PREFIX / BASE "${base}" FILES ${files})
    endif()
endfunction()

set(GATEHOUSE_CORE_HEADERS <QtCore> <functional> <memory> <optional> <stop_token> <variant> <tl/expected.hpp>)
