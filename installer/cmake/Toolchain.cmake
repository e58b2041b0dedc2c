# Language level, warnings, and the tools that keep builds short.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# The time goes into Qt, SQLite and libgit2, and -O2 would make the build a quarter longer.
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Fields left out of a designated initialiser take their defaults on purpose.
add_compile_options(-Wall -Wextra -Wconversion -Wno-missing-field-initializers -ffunction-sections -fdata-sections)
add_compile_options("-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
if(GATEHOUSE_WERROR)
    add_compile_options(-Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # Most units need less than this many kB in all, and so GCC never stops to collect its garbage.
    add_compile_options(--param=ggc-min-heapsize=800000)
endif()
add_link_options(LINKER:--gc-sections LINKER:--as-needed)

# moc has no use for the standard library's headers, and would spend most of its time on them.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+/")

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER
        sh "${CMAKE_CURRENT_LIST_DIR}/through-ccache.sh" "${PROJECT_SOURCE_DIR}" "${CCACHE_PROGRAM}")
endif()

include(CheckLinkerFlag)
# Not mold: its version 1.10, in Debian 12, now and then writes a program that cannot be loaded.
check_linker_flag(CXX -fuse-ld=gold GATEHOUSE_HAS_GOLD)
if(GATEHOUSE_HAS_GOLD)
    add_link_options(-fuse-ld=gold)
endif()
