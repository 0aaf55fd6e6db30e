# What `cmake --install` copies, and the Debian package that CPack makes of it. Presets, icons and translations are
# inside the program.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

function(install_compressed name destination)
    configure_file(${name} ${name} @ONLY)
    set(path ${CMAKE_CURRENT_BINARY_DIR}/${name})
    file(ARCHIVE_CREATE OUTPUT ${path}.gz PATHS ${path} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    install(FILES ${path}.gz DESTINATION ${destination})
endfunction()

set(terms ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/resources/notices.txt)
set_property(DIRECTORY PROPERTY CMAKE_CONFIGURE_DEPENDS ${terms})
execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${terms} OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/copyright)

install(TARGETS starwright)
install(FILES starwright.desktop DESTINATION ${data}/applications)
install(FILES ../icons/starwright.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES org.starwright.Starwright.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES mime.xml DESTINATION ${data}/mime/packages RENAME starwright.xml)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE ${CMAKE_CURRENT_BINARY_DIR}/copyright
        DESTINATION ${data}/doc/starwright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${data}/doc/starwright)
install_compressed(changelog ${data}/doc/starwright)
install_compressed(starwright.6 ${CMAKE_INSTALL_MANDIR}/man6)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME starwright)
# Debian requires an address. The project has none, and .invalid is reserved for saying so.
set(CPACK_PACKAGE_CONTACT "The Starwright authors <authors@starwright.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "Plays Asteroids and a 3D space game. Beside the running game you draw its
ships, tune its feel, write its rules, build levels, and watch the pixels
that decide each collision. A game can be exported as one web page.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
    WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" would need the program in /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland")
include(CPack)
