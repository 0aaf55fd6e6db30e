#pragma once

#include "editor/document/Document.h"

#include <QDialog>

namespace sw {

/// Sliders whose effect shows in the editor and the game as they move. OK makes it one undo step.
class SliderDialog : public QDialog
{
    Q_OBJECT

public:
    struct Parameter {
        QString name;
        Range range;
        double value = 0; ///< A whole number.
    };

    /// Changes the project for the sliders' values, and says in words what came of it.
    using Apply = std::function<QString(Project &, const std::vector<double> &)>;

    SliderDialog(QWidget *parent, Document &document, const QString &title, const Place &place,
                 const std::vector<Parameter> &parameters, Apply apply);

private:
    Gesture m_gesture;
    std::vector<double> m_values;
};

} // namespace sw
