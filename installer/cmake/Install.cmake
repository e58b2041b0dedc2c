# What `cmake --install` puts in place, and the target `programs`, which builds that and no more.

include(GNUInstallDirs)

add_custom_target(programs)
# The executables find each other by lying in one folder.
foreach(program gatehouse gatehouse-desktop gatehouse-keychain)
    if(TARGET ${program})
        add_dependencies(programs ${program})
        install(TARGETS ${program})
    endif()
endforeach()

install(FILES installer/gatehouse.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES resources/icons/app.svg
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" RENAME gatehouse.svg)
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/gatehouse")
