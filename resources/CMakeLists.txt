file(GLOB presets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} presets/*.json)
qt_add_resources(sw_formats presets PREFIX / FILES ${presets})
