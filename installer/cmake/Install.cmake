# What `cmake --install` puts in place, and the target `programs`, which builds that and no more.

include(GNUInstallDirs)

# They find each other by lying in one folder.
set(programs gatehouse gatehouse-desktop gatehouse-keychain gatehouse-sandbox-e2b gatehouse-script)
add_custom_target(programs)
add_dependencies(programs ${programs})

# The two components become the two packages. Only desktop may need a display library.
foreach(program IN LISTS programs)
    get_target_property(libraries ${program} LINK_LIBRARIES)
    set(component cli)
    if(libraries MATCHES "gatehouse_ui|Qt6::Gui|Qt6::Widgets")
        set(component desktop)
    endif()
    install(TARGETS ${program} COMPONENT ${component})

    # One manual page describes them all.
    if(NOT program STREQUAL gatehouse)
        file(CONFIGURE OUTPUT "manual/${program}.1" CONTENT ".so man1/gatehouse.1\n")
        install(FILES "${PROJECT_BINARY_DIR}/manual/${program}.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1"
            COMPONENT ${component})
    endif()
endforeach()

# Installs one file under the share folder, at this path.
function(gatehouse_install_data component file path)
    cmake_path(GET path PARENT_PATH folder)
    cmake_path(GET path FILENAME name)
    install(FILES "${file}" DESTINATION "${CMAKE_INSTALL_DATADIR}/${folder}" RENAME "${name}" COMPONENT ${component})
endfunction()

# The manual page and the completions are made from the built program's own help, so they cannot fall behind it.
find_program(PYTHON_PROGRAM python3 REQUIRED)
set(manual "${PROJECT_BINARY_DIR}/manual")
file(GLOB generator CONFIGURE_DEPENDS installer/manual/*.py installer/manual/*.in)
add_custom_command(OUTPUT "${manual}/gatehouse.1" "${manual}/gatehouse.bash" "${manual}/gatehouse.zsh"
    COMMAND "${PYTHON_PROGRAM}" -B "${PROJECT_SOURCE_DIR}/installer/manual/generate.py" $<TARGET_FILE:gatehouse> "${manual}"
    DEPENDS gatehouse ${generator}
    COMMENT "Writing the manual page and the completions"
    VERBATIM)
add_custom_target(manual-page ALL DEPENDS "${manual}/gatehouse.1")
add_dependencies(programs manual-page)
install(FILES "${manual}/gatehouse.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT cli)
gatehouse_install_data(cli "${manual}/gatehouse.bash" bash-completion/completions/gatehouse)
gatehouse_install_data(cli "${manual}/gatehouse.zsh" zsh/site-functions/_gatehouse)
install(DIRECTORY docs/ DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/gatehouse/manual" COMPONENT cli
    PATTERN __pycache__ EXCLUDE)
gatehouse_install_data(cli LICENSE doc/gatehouse/LICENSE)

set(app_id app.gatehouse.Gatehouse)
string(TIMESTAMP today %Y-%m-%d UTC)
configure_file(installer/desktop/metainfo.xml.in metainfo.xml @ONLY)
gatehouse_install_data(desktop "${PROJECT_BINARY_DIR}/metainfo.xml" metainfo/${app_id}.metainfo.xml)
gatehouse_install_data(desktop installer/desktop/gatehouse.desktop applications/gatehouse.desktop)
gatehouse_install_data(desktop resources/icons/app.svg icons/hicolor/scalable/apps/gatehouse.svg)
foreach(size IN ITEMS 48 256)
    gatehouse_install_data(desktop installer/desktop/icon-${size}.png icons/hicolor/${size}x${size}/apps/gatehouse.png)
endforeach()
