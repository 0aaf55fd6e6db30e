add_layer(sw_editor . USES sw_render Qt6::Widgets Qt6::Svg PRECOMPILE <QBoxLayout> <QPainter> <QWidget>)
set_target_properties(sw_editor PROPERTIES AUTOMOC ON)
