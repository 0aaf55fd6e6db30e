#pragma once

#include "editor/document/Document.h"
#include "editor/playtest/BalancePlot.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/ScopeBox.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/Widgets.h"
#include "engine/playtest/Balance.h"

#include <QCheckBox>
#include <QDialog>
#include <QFutureWatcher>
#include <QProgressBar>
#include <QPushButton>

#include <atomic>

namespace sw {

/// Asks for a target and a number to vary, searches on other threads, and applies what it finds as one undo step.
class BalanceDialog : public QDialog
{
    Q_OBJECT

public:
    BalanceDialog(QWidget *parent, Document &document, LevelId level);
    ~BalanceDialog() override;

private:
    void layOut();
    void offerParameters();
    std::ptrdiff_t firstWithAnEffect() const;
    void forgetResult();
    void start();
    void showResult();
    void apply();
    const Parameter &parameter() const;

    Document &m_document;
    BalanceTarget m_target;
    std::vector<Parameter> m_parameters;
    std::string m_chosenKey; ///< The key of the parameter that the user has picked, if any.
    QFutureWatcher<BalanceResult> m_search;
    std::atomic<bool> m_cancelled = false;

    QWidget *m_form = new QWidget;
    QComboBox *m_pilot = choiceBox(tr("Pilot"), skillTable);
    QComboBox *m_measure = comboBox(tr("Target"));
    NumberField *m_amount = new NumberField(tr("Target's value"), {1, 3600});
    ScopeBox *m_scope = new ScopeBox(m_document);
    QComboBox *m_parameter = comboBox(tr("Number to vary"));
    QCheckBox *m_anySign = new QCheckBox(tr("It may change its sign"));
    QCheckBox *m_patient = new QCheckBox(tr("Take longer, for a narrower interval"));
    BalancePlot *m_plot = new BalancePlot;
    QProgressBar *m_progress = new QProgressBar;
    QLabel *m_result = plainLabel(theme::text);
    QPushButton *m_start = clickingOnce(new QPushButton);
    QPushButton *m_apply = new QPushButton(tr("Apply"));
};

} // namespace sw
