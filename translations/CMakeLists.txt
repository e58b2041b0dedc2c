# gatehouse.ts lists every text that people read. A translation is a copy named gatehouse_LANGUAGE.ts, and is embedded
# as soon as it exists. English needs none: see services/base/Translations.cpp.

find_program(LUPDATE_PROGRAM lupdate PATHS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" NO_DEFAULT_PATH)
file(GLOB catalogues CONFIGURE_DEPENDS gatehouse_*.ts)
set(lupdate "${LUPDATE_PROGRAM}" -I . app models services ui -source-language en -locations none -no-obsolete)

add_custom_target(update-translations
    COMMAND ${lupdate} -ts translations/gatehouse.ts ${catalogues}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)

if(GATEHOUSE_TESTS)
    add_test(NAME translations.Catalogues
        COMMAND python3 -B tests/translations/check_catalogues.py ${lupdate}
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set_tests_properties(translations.Catalogues PROPERTIES LABELS translations TIMEOUT 300)
endif()

if(catalogues)
    find_program(LRELEASE_PROGRAM lrelease PATHS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" NO_DEFAULT_PATH REQUIRED)
    set(compiled)
    foreach(catalogue IN LISTS catalogues)
        cmake_path(GET catalogue STEM name)
        set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
        add_custom_command(OUTPUT "${output}" DEPENDS "${catalogue}"
            COMMAND "${LRELEASE_PROGRAM}" -silent -nounfinished "${catalogue}" -qm "${output}"
            VERBATIM)
        list(APPEND compiled "${output}")
    endforeach()
    qt_add_resources(gatehouse_services translations
        PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
endif()
