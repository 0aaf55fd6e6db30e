add_layer(sw_editor . USES sw_audio sw_formats Qt6::Widgets Qt6::Svg Qt6::Concurrent
          APART "kinds|sentences" levels shapes
          PRECOMPILE <QApplication> <QBoxLayout> <QLabel> <QMenu> <QPainter> <QToolButton> <engine/arcade/Step.h>)
target_link_libraries(sw_editor PRIVATE PkgConfig::Clipper)
set_target_properties(sw_editor PROPERTIES AUTOMOC ON)
# Widgets gain nothing from -O2 but a longer first build. Under the sanitizers even -O1 costs more than it saves.
target_compile_options(sw_editor PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Debug>:-O0>)
