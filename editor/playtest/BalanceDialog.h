#pragma once

#include "editor/document/Document.h"
#include "editor/widgets/Widgets.h"
#include "engine/asteroids/pilots/Balance.h"

#include <QDialog>
#include <QFutureWatcher>

#include <atomic>

class QProgressBar;
class QPushButton;

namespace sw {

class BalancePlot;
class NumberField;
class ScopeBox;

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
    void forgetResult();
    void start();
    void showResult();
    void apply();
    const Parameter &parameter() const;

    Document &m_document;
    BalanceTarget m_target;
    std::vector<Parameter> m_parameters;
    QFutureWatcher<BalanceResult> m_search;
    std::atomic<bool> m_cancelled = false;

    QWidget *m_form;
    QComboBox *m_pilot;
    QComboBox *m_measure;
    NumberField *m_amount;
    ScopeBox *m_scope;
    QComboBox *m_parameter;
    BalancePlot *m_plot;
    QProgressBar *m_progress;
    QLabel *m_result;
    QPushButton *m_start;
    QPushButton *m_apply;
};

} // namespace sw
