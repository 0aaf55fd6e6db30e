file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${output} COMMAND Qt6::lrelease -silent ${catalogue} -qm ${output} DEPENDS ${catalogue})
    list(APPEND compiled ${output})
endforeach()
add_library(sw_translations STATIC ${compiled})
qt_add_resources(sw_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
set_target_properties(sw_translations PROPERTIES LINKER_LANGUAGE CXX)

# lupdate takes each `std::array name{...}` for a function, and says so. It finds the texts all the same.
# English needs a translation only where a text has plural forms.
set(update Qt6::lupdate -silent -locations none -no-obsolete -disable-heuristic similartext -I . app editor engine
           ${PROJECT_BINARY_DIR}/generated)
add_custom_target(update-translations
                  COMMAND ${update} -ts translations/starwright_ru.ts
                  COMMAND ${update} -pluralonly -ts translations/starwright_en.ts
                  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
