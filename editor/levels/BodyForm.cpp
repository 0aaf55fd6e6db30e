#include "editor/levels/BodyForm.h"

#include "editor/document/ConfigOf.h"
#include "editor/document/Edits.h"
#include "editor/shapes/Library.h"
#include "editor/widgets/NumberField.h"
#include "editor/widgets/Widgets.h"
#include "engine/asteroids/Placement.h"

#include <QCheckBox>
#include <QGridLayout>

namespace sw {

BodyForm::BodyForm(Document &document, const LevelHandles &level, HandleTool &tool)
    : m_document(document), m_level(level), m_tool(tool), m_kind(comboBox(tr("Kind"))), m_shape(comboBox(tr("Shape")))
{
    m_shape->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_kind, &QComboBox::activated, this, [this] {
        change([id = m_kind->currentData().toUInt()](PlacedBody &body) {
            body.kind = static_cast<Kind>(id);
            body.denied = {};
        });
    });
    connect(m_shape, &QComboBox::activated, this, [this] {
        change([id = m_shape->currentData().toUInt()](PlacedBody &body) { body.shape = static_cast<ShapeId>(id); });
    });

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(4, 4, 4, 4);
    grid->setSpacing(3);
    grid->addLayout(row({m_kind, m_shape}), 0, 0, 1, 5);
    const auto addLine = [&](int line, const QString &pairName, QWidget *first, QWidget *second, QWidget *single) {
        grid->addWidget(new QLabel(pairName), line, 0);
        grid->addWidget(first, line, 1);
        grid->addWidget(second, line, 2);
        grid->addWidget(new QLabel(single->accessibleName()), line, 3, Qt::AlignRight);
        grid->addWidget(single, line, 4);
    };
    // Made one by one, since the order of making is the order of the Tab key.
    QWidget *x =
        makeField(tr("Position x"), limits::position, [](PlacedBody &body) -> double & { return body.position.x; });
    QWidget *y =
        makeField(tr("Position y"), limits::position, [](PlacedBody &body) -> double & { return body.position.y; });
    addLine(1, tr("Position"), x, y,
            makeOptionalField(tr("Size"), {limits::smallestSize, limits::size}, &PlacedBody::size));
    x = makeField(tr("Velocity x"), limits::speed, [](PlacedBody &body) -> double & { return body.velocity.x; });
    y = makeField(tr("Velocity y"), limits::speed, [](PlacedBody &body) -> double & { return body.velocity.y; });
    addLine(2, tr("Velocity"), x, y, makeOptionalField(tr("Drag"), {1, limits::drag}, &PlacedBody::drag));
    x = makeField(tr("Angle, degrees"), limits::angle, [](PlacedBody &body) -> double & { return body.angle; });
    y = makeOptionalField(tr("Spin, degrees a second"), {-limits::spin, limits::spin}, &PlacedBody::spin);
    addLine(3, tr("Angle, spin"), x, y,
            makeOptionalField(tr("Lifetime, s"), {0, limits::seconds}, &PlacedBody::lifetime));

    QHBoxLayout *traits = row({});
    for (std::size_t i = 0; i < traitTable.size(); ++i) {
        m_traits[i] = new QCheckBox(translated(traitTable[i].label));
        connect(m_traits[i], &QCheckBox::clicked, this, [this, member = traitTable[i].member](bool on) {
            change([&](PlacedBody &body) {
                const bool usual = liveBodyOf({.kind = body.kind}).traits.*member;
                body.traits.*member = on && !usual;
                body.denied.*member = !on && usual;
            });
        });
        traits->addWidget(m_traits[i]);
    }
    traits->addStretch();
    grid->addLayout(traits, 4, 0, 1, 5);
    grid->setColumnStretch(3, 1);
    grid->setRowStretch(5, 1);
}

void BodyForm::change(const std::function<void(PlacedBody &)> &edit)
{
    if (m_tool.selection().empty())
        return;
    m_document.edit(tr("Change Bodies"), m_level.place(), [&](Project &project) {
        editLevel(project, m_level.id).bodies.edit([&](std::vector<PlacedBody> &bodies) {
            for (const std::size_t i : m_tool.selection())
                edit(bodies[i]);
        });
    });
}

NumberField *BodyForm::makeField(const QString &name, double limit, const std::function<double &(PlacedBody &)> &member)
{
    auto *field = new NumberField(name, {-limit, limit});
    field->setStatusTip(name);
    connect(field, &NumberField::entered, this,
            [this, member](double value) { change([&](PlacedBody &body) { member(body) = value; }); });
    m_showers.emplace_back([field, member](PlacedBody &body) { field->setValue(member(body)); });
    return field;
}

NumberField *BodyForm::makeOptionalField(const QString &name, const Range &range, Optional member)
{
    auto *field = new NumberField(name, range);
    field->setPlaceholderText(tr("default"));
    field->setStatusTip(tr("Leave it empty for the value that the body's kind has in Tuning."));
    connect(field, &NumberField::entered, this,
            [this, member](double value) { change([&](PlacedBody &body) { body.*member = value; }); });
    connect(field, &NumberField::cleared, this,
            [this, member] { change([&](PlacedBody &body) { (body.*member).reset(); }); });
    m_showers.emplace_back([field, member](PlacedBody &body) { field->setValue(body.*member); });
    return field;
}

Body BodyForm::liveBodyOf(const PlacedBody &body) const
{
    return bodyFrom(body, 0, configOf(m_document).forLevel(m_level.id));
}

void BodyForm::refreshKinds(const PlacedBody &body)
{
    m_kind->clear();
    for (const Choice &builtIn : kindChoices)
        m_kind->addItem(translated(builtIn.label), m_kind->count());
    for (const Shared<KindDefinition> &kind : m_document.project().kinds) {
        if (!isBuiltIn(kind->id))
            m_kind->addItem(QString::fromStdString(kind->name), static_cast<int>(kind->id));
    }
    m_kind->setCurrentIndex(m_kind->findData(static_cast<int>(body.kind)));
}

void BodyForm::refreshShapes(const PlacedBody &body)
{
    m_shape->clear();
    m_shape->addItem(tr("Its kind's shape"), 0U);
    for (const Shared<Shape> &shape : libraryOf(m_document.project()))
        m_shape->addItem(QString::fromStdString(shape->name), static_cast<uint>(shape->id));
    m_shape->setCurrentIndex(m_shape->findData(static_cast<uint>(body.shape)));
}

void BodyForm::refresh()
{
    const PlacedBodies &bodies = configOf(m_document).forLevel(m_level.id).level().bodies;
    const bool any = !m_tool.selection().empty() && *m_tool.selection().begin() < bodies.size();
    PlacedBody body = any ? bodies[*m_tool.selection().begin()] : PlacedBody();
    setEnabled(any);
    refreshKinds(body);
    refreshShapes(body);
    for (const auto &show : m_showers)
        show(body);
    for (std::size_t i = 0; i < traitTable.size(); ++i) {
        m_traits[i]->setChecked(liveBodyOf(body).traits.*traitTable[i].member);
        m_traits[i]->setVisible(traitTable[i].kind.value_or(body.kind) == body.kind);
    }
}

} // namespace sw
