# What `cmake --install` puts in place, and the target `programs`, which builds that and no more.

include(GNUInstallDirs)

# They find each other by lying in one folder.
set(programs gatehouse gatehouse-desktop gatehouse-keychain gatehouse-sandbox-e2b)
add_custom_target(programs)
add_dependencies(programs ${programs})
install(TARGETS ${programs})

install(FILES installer/gatehouse.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES resources/icons/app.svg
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" RENAME gatehouse.svg)
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/gatehouse")
