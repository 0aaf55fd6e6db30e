# What `cmake --install` copies, and the Debian package that CPack makes of it. Presets, icons and translations are
# inside the program.
include(GNUInstallDirs)

set(manual ${CMAKE_CURRENT_BINARY_DIR}/starwright.6)
configure_file(starwright.6 ${manual} @ONLY)
file(ARCHIVE_CREATE OUTPUT ${manual}.gz PATHS ${manual} FORMAT raw COMPRESSION GZip)

install(TARGETS starwright)
install(FILES starwright.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES icons/starwright.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${manual}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ../README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/starwright)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/starwright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME starwright)
set(CPACK_PACKAGE_CONTACT "The Starwright project")
set(CPACK_PACKAGE_DESCRIPTION "Plays Asteroids and a 3D flight demo. Beside the running game you draw its
ships, tune its feel, build levels, and watch the pixels that decide each
collision.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see. The SVG icon plugin is in libqt6svg6, which it does see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-wayland")
include(CPack)
