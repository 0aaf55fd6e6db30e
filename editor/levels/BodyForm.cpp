#include "editor/levels/BodyForm.h"

#include "editor/document/ConfigOf.h"
#include "editor/document/Edits.h"
#include "editor/kinds/Topics.h"
#include "editor/shapes/Library.h"
#include "editor/widgets/NumberField.h"
#include "engine/arcade/Placement.h"

#include <QCheckBox>
#include <QGridLayout>

namespace sw {
namespace {

/// None if they differ in it.
template <class Get>
auto sharedBy(const std::vector<PlacedBody> &bodies, Get get)
{
    const auto first = std::invoke(get, bodies.front());
    const bool agree =
        std::ranges::all_of(bodies, [&](const PlacedBody &body) { return std::invoke(get, body) == first; });
    return agree ? std::optional<std::decay_t<decltype(first)>>(std::in_place, first) : std::nullopt;
}

} // namespace

BodyForm::BodyForm(Document &document, const LevelHandles &level, HandleTool &tool)
    : m_document(document), m_level(level), m_tool(tool)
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
    addLine(1, tr("Position"),
            makeField(tr("Position x"), limits::position, [](PlacedBody &body) -> double & { return body.position.x; }),
            makeField(tr("Position y"), limits::position, [](PlacedBody &body) -> double & { return body.position.y; }),
            makeOptionalField(tr("Size"), {limits::smallestSize, limits::size}, &PlacedBody::size));
    addLine(2, tr("Velocity"),
            makeField(tr("Velocity x"), limits::speed, [](PlacedBody &body) -> double & { return body.velocity.x; }),
            makeField(tr("Velocity y"), limits::speed, [](PlacedBody &body) -> double & { return body.velocity.y; }),
            makeOptionalField(tr("Drag"), {1, limits::drag}, &PlacedBody::drag));
    addLine(3, tr("Angle, spin"),
            makeField(tr("Angle, degrees"), limits::angle, [](PlacedBody &body) -> double & { return body.angle; }),
            makeOptionalField(tr("Spin, degrees a second"), {-limits::spin, limits::spin}, &PlacedBody::spin),
            makeOptionalField(tr("Lifetime, s"), {0, limits::seconds}, &PlacedBody::lifetime));
    grid->addWidget(new QLabel(tr("Health")), 4, 0);
    grid->addWidget(makeOptionalField(tr("Health"), healthRange, &PlacedBody::health), 4, 1);

    for (std::size_t i = 0; i < traitTable.size(); ++i) {
        m_traits[i] = new QCheckBox(translated(traitTable[i].label));
        connect(m_traits[i], &QCheckBox::clicked, this, [this, member = traitTable[i].member](bool on) {
            auto index = m_tool.selection().begin();
            change([&](PlacedBody &body) { setTrait(body, *index++, member, on); });
        });
        grid->addWidget(m_traits[i], 5 + static_cast<int>(i) / 2, static_cast<int>(i) % 2 * 2, 1, 2);
    }
    grid->setColumnStretch(3, 1);
    grid->setRowStretch(grid->rowCount(), 1);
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
    field->setPlaceholderText(tr("mixed"));
    m_showers.emplace_back([field, member](const Bodies &bodies) {
        field->setValue(sharedBy(bodies, [&member](PlacedBody body) { return member(body); }));
    });
    return field;
}

NumberField *BodyForm::makeOptionalField(const QString &name, const Range &range, Optional member)
{
    auto *field = new NumberField(name, range);
    field->setStatusTip(tr("Leave it empty for the value that the body's kind has."));
    connect(field, &NumberField::entered, this,
            [this, member](double value) { change([&](PlacedBody &body) { body.*member = value; }); });
    connect(field, &NumberField::cleared, this,
            [this, member] { change([&](PlacedBody &body) { (body.*member).reset(); }); });
    m_showers.emplace_back([field, member](const Bodies &bodies) {
        const auto shared = sharedBy(bodies, member);
        field->setPlaceholderText(shared ? tr("default") : tr("mixed"));
        field->setValue(shared.value_or(std::nullopt));
    });
    return field;
}

Body BodyForm::liveBodyOf(const PlacedBody &body) const
{
    return bodyFrom(body, 0, configOf(m_document).forLevel(m_level.id));
}

void BodyForm::setTrait(PlacedBody &body, std::size_t index, bool Traits::*member, bool on) const
{
    const LevelConfig &config = configOf(m_document).forLevel(m_level.id);
    const Body before = bodyFrom(body, index, config);
    const bool usual = liveBodyOf({.kind = body.kind}).traits.*member;
    body.traits.*member = on && !usual;
    body.denied.*member = !on && usual;
    // In a file, a saucer that aims is the small one, with its own shape and size.
    const Body after = bodyFrom(body, index, config);
    if (after.shape != before.shape)
        body.shape = before.shape;
    if (after.size != before.size)
        body.size = before.size;
}

void BodyForm::refreshChoices(const Bodies &bodies)
{
    const Project &project = m_document.project();
    m_kind->clear();
    for (const Kind kind : kindsOf(project))
        m_kind->addItem(titleOf(project, kind), static_cast<uint>(kind));
    m_shape->clear();
    m_shape->addItem(tr("Its kind's shape"), 0U);
    for (const Shared<Shape> &shape : libraryOf(project))
        m_shape->addItem(QString::fromStdString(shape->name), static_cast<uint>(shape->id));
    const auto show = [&bodies](QComboBox *box, auto member) {
        const auto shared = sharedBy(bodies, member);
        box->setPlaceholderText(tr("mixed"));
        box->setCurrentIndex(shared ? box->findData(static_cast<uint>(*shared)) : -1);
    };
    show(m_kind, &PlacedBody::kind);
    show(m_shape, &PlacedBody::shape);
}

void BodyForm::refreshTraits(const Bodies &bodies)
{
    for (std::size_t i = 0; i < traitTable.size(); ++i) {
        const TraitInfo &trait = traitTable[i];
        const std::optional<bool> shared =
            sharedBy(bodies, [&](const PlacedBody &body) { return liveBodyOf(body).traits.*trait.member; });
        m_traits[i]->setCheckState(!shared ? Qt::PartiallyChecked : (*shared ? Qt::Checked : Qt::Unchecked));
        m_traits[i]->setTristate(!shared);
        m_traits[i]->setVisible(!trait.kind || sharedBy(bodies, &PlacedBody::kind) == trait.kind);
    }
}

void BodyForm::refresh()
{
    const PlacedBodies &all = configOf(m_document).forLevel(m_level.id).level().bodies;
    Bodies bodies;
    for (const std::size_t i : m_tool.selection()) {
        if (i < all.size())
            bodies.push_back(all[i]);
    }
    setEnabled(!bodies.empty());
    bodies.resize(std::max<std::size_t>(bodies.size(), 1));
    refreshChoices(bodies);
    for (const auto &show : m_showers)
        show(bodies);
    refreshTraits(bodies);
}

} // namespace sw
