file(GLOB presets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} presets/*.json)
qt_add_resources(sw_formats presets PREFIX / FILES ${presets} wasm-packages.txt)

file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg)
qt_add_resources(sw_editor icons PREFIX / FILES ${icons} templates.json)

add_subdirectory(package)
