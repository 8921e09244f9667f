# What is installed where, in two components: cli, which needs no GUI library, and desktop.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

set(page ${CMAKE_CURRENT_BINARY_DIR}/gavel.1)
add_custom_command(OUTPUT ${page}.gz DEPENDS gavel VERBATIM
    COMMAND ${CMAKE_COMMAND} -E env GAVEL_LANGUAGE=en $<TARGET_FILE:gavel> --manual-page > ${page}
    COMMAND gzip -9nf ${page})
add_custom_target(programs ALL DEPENDS ${page}.gz gavel gavel-desktop gavel-highlight)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME cli)
install(TARGETS gavel)
install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES completion/gavel.bash DESTINATION ${data}/bash-completion/completions RENAME gavel)
install(FILES completion/gavel.fish DESTINATION ${data}/fish/vendor_completions.d)
install(FILES completion/_gavel DESTINATION ${data}/zsh/site-functions)
install(FILES completion/_gavel DESTINATION ${data}/zsh/vendor-completions) # the only one that Debian reads under /usr
install(FILES ../README.md ../LICENSE DESTINATION ${data}/doc/gavel)
install(FILES ../LICENSE DESTINATION ${data}/doc/gavel RENAME copyright)
install(DIRECTORY ../docs DESTINATION ${data}/doc/gavel)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME desktop)
install(TARGETS gavel-desktop)
# The window finds its helper by this relative path, so an installation can be moved.
cmake_path(SET helpers NORMALIZE ${CMAKE_INSTALL_BINDIR}/../libexec/gavel)
install(TARGETS gavel-highlight DESTINATION ${helpers})
install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME gavel-desktop.1.gz)
install(FILES gavel-desktop.desktop DESTINATION ${data}/applications)
install(FILES org.gavel.Gavel.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES gavel-mime.xml DESTINATION ${data}/mime/packages RENAME gavel.xml)
install(FILES ../resources/icons/gavel.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ../LICENSE DESTINATION ${data}/doc/gavel-desktop RENAME copyright)

include(cmake/Debian.cmake)
