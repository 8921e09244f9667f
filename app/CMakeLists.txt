add_subdirectory(cli)
add_subdirectory(desktop)
add_subdirectory(highlighter)

include(GNUInstallDirs)
install(TARGETS gavel gavel-desktop gavel-highlight)
install(FILES ${PROJECT_SOURCE_DIR}/packaging/gavel.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/packaging/gavel-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages
        RENAME gavel.xml)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/gavel.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
