add_layer(sw_editor . USES sw_audio sw_formats Qt6::Widgets Qt6::Svg Qt6::Concurrent PRECOMPILE <QBoxLayout> <QPainter> <QWidget>)
set_target_properties(sw_editor PROPERTIES AUTOMOC ON)
