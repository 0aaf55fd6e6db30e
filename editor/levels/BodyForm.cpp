#include "editor/levels/BodyForm.h"

#include "editor/document/ConfigOf.h"
#include "editor/document/Edits.h"
#include "editor/kinds/Topics.h"
#include "editor/sentences/FormulaParts.h"
#include "editor/sentences/PropertyParts.h"
#include "editor/shapes/Library.h"
#include "editor/widgets/NumberField.h"
#include "engine/arcade/Placement.h"
#include "engine/content/Validation.h"

#include <QCheckBox>
#include <QGridLayout>

namespace sw {
namespace {

/// The value that `get` gives for all the bodies, or none if they differ.
template <class Get>
auto sharedBy(const std::vector<PlacedBody> &bodies, Get get)
{
    const auto first = std::invoke(get, bodies.front());
    const bool agree =
        std::ranges::all_of(bodies, [&](const PlacedBody &body) { return std::invoke(get, body) == first; });
    return agree ? std::optional<std::decay_t<decltype(first)>>(std::in_place, first) : std::nullopt;
}

using CounterStarts = decltype(PlacedBody::counters);

void dropStart(CounterStarts &starts, const std::string &name)
{
    std::erase_if(starts, [&name](const auto &start) { return start.first == name; });
}

void putStart(CounterStarts &starts, const std::string &name, double value)
{
    dropStart(starts, name);
    starts.emplace_back(name, value);
    std::ranges::sort(starts);
}

/// The frames of the body's kind would be drawn instead of its own shape, so they are switched off while it has one.
void giveShape(PlacedBody &body, ShapeId shape, const Properties &ofItsKind)
{
    body.shape = shape;
    if (!ofItsKind.has(Property::FrameShapes) || body.values.has(Property::FrameShapes))
        return;
    if (shape == ShapeId::None)
        body.values.erase(Property::FrameShapes);
    else
        body.values.set(Property::FrameShapes, Value());
}

} // namespace

BodyForm::BodyForm(Document &document, const LevelHandles &level, HandleTool &tool)
    : m_document(document), m_level(level), m_tool(tool)
{
    m_shape->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_kind, &QComboBox::activated, this, [this] {
        change([id = m_kind->currentData().toUInt()](PlacedBody &body) { body.kind = static_cast<Kind>(id); });
    });
    connect(m_shape, &QComboBox::activated, this, [this] {
        const ProjectPointer project = m_document.projectPointer();
        change([project, level = m_level.id, shape = static_cast<ShapeId>(m_shape->currentData().toUInt())](
                   PlacedBody &body) { giveShape(body, shape, project->propertiesOf(body.kind, level)); });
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
            makeOptionalField(tr("Size"), Property::Size));
    addLine(2, tr("Velocity"),
            makeField(tr("Velocity x"), limits::speed, [](PlacedBody &body) -> double & { return body.velocity.x; }),
            makeField(tr("Velocity y"), limits::speed, [](PlacedBody &body) -> double & { return body.velocity.y; }),
            makeOptionalField(tr("Drag"), Property::Drag));
    addLine(3, tr("Angle, spin"),
            makeField(tr("Angle, degrees"), limits::angle, [](PlacedBody &body) -> double & { return body.angle; }),
            makeOptionalField(tr("Spin, degrees a second"), Property::Spin),
            makeOptionalField(tr("Lifetime, s"), Property::Lifetime));
    grid->addWidget(new QLabel(tr("Health")), 4, 0);
    grid->addWidget(makeOptionalField(tr("Health"), Property::Health), 4, 1);
    grid->addLayout(row({makeCheckBox(tr("Fixed"), Property::Fixed),
                         makeCheckBox(tr("Indestructible"), Property::Indestructible), nullptr}),
                    5, 0, 1, 5);
    grid->addWidget(m_rest, 6, 0, 1, 5);
    grid->setColumnStretch(3, 1);
    grid->setRowStretch(grid->rowCount(), 1);
}

Change BodyForm::changeOf(const std::function<void(PlacedBody &)> &edit) const
{
    return [level = m_level.id, selection = m_tool.selection(), edit](Project &project) {
        editLevel(project, level).bodies.edit([&](std::vector<PlacedBody> &bodies) {
            for (const std::size_t i : selection)
                edit(bodies[i]);
        });
    };
}

void BodyForm::change(const std::function<void(PlacedBody &)> &edit)
{
    if (!m_tool.selection().empty())
        m_document.edit(tr("Change Bodies"), m_level.place(), changeOf(edit));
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

NumberField *BodyForm::makeOptionalField(const QString &name, Property property)
{
    std::erase(m_inTheRest, property);
    auto *field = new NumberField(name, infoOf(property).range);
    field->setStatusTip(tr("Leave it empty for the value that the body's kind has."));
    connect(field, &NumberField::entered, this,
            [this, property](double value) { change([&](PlacedBody &body) { body.values.set(property, value); }); });
    connect(field, &NumberField::cleared, this,
            [this, property] { change([&](PlacedBody &body) { body.values.erase(property); }); });
    m_showers.emplace_back([field, property](const Bodies &bodies) {
        const auto shared = sharedBy(bodies, [property](const PlacedBody &body) {
            return body.values.has(property) ? std::optional(body.values.number(property)) : std::nullopt;
        });
        const bool isNone = bodies.front().values.states(property) && !bodies.front().values.has(property);
        field->setPlaceholderText(!shared ? tr("mixed") : (isNone ? tr("none") : tr("default")));
        field->setValue(shared.value_or(std::nullopt));
    });
    return field;
}

QCheckBox *BodyForm::makeCheckBox(const QString &name, Property property)
{
    std::erase(m_inTheRest, property);
    auto *box = new QCheckBox(name);
    box->setStatusTip(translated(infoOf(property).help));
    const auto ofItsKind = [this, property](const PlacedBody &body) {
        return configOf(m_document).forLevel(m_level.id).traitsOf(body.kind).has(property);
    };
    connect(box, &QCheckBox::clicked, this, [=, this](bool on) {
        change([&](PlacedBody &body) {
            body.values.erase(property);
            if (on != ofItsKind(body))
                body.values.set(property, on ? 1.0 : 0.0);
        });
    });
    m_showers.emplace_back([=](const Bodies &bodies) {
        const std::optional<bool> shared = sharedBy(bodies, [&](const PlacedBody &body) {
            return body.values.states(property) ? body.values.flag(property) : ofItsKind(body);
        });
        box->setCheckState(!shared ? Qt::PartiallyChecked : (*shared ? Qt::Checked : Qt::Unchecked));
        box->setTristate(!shared);
    });
    return box;
}

void BodyForm::refreshChoices(const Bodies &bodies)
{
    const Project &project = m_document.project();
    m_kind->clear();
    for (const Kind kind : project.allKinds())
        m_kind->addItem(titleOf(project, kind), static_cast<uint>(kind));
    m_shape->clear();
    m_shape->addItem(tr("Its kind's shape"), 0U);
    for (const Shared<Shape> &shape : shapesOnOffer(project))
        m_shape->addItem(QString::fromStdString(shape->name), static_cast<uint>(shape->id));
    const auto show = [&bodies](QComboBox *box, auto member) {
        const auto shared = sharedBy(bodies, member);
        box->setPlaceholderText(tr("mixed"));
        box->setCurrentIndex(shared ? box->findData(static_cast<uint>(*shared)) : -1);
    };
    show(m_kind, &PlacedBody::kind);
    show(m_shape, &PlacedBody::shape);
}

std::vector<Sentence> BodyForm::counterPhrases(const Bodies &bodies, Options &additions) const
{
    const QString pattern = tr("its %1 starts at %2", "a body's own counter");
    std::vector<Sentence> phrases;
    for (const Counter &counter : m_document.project().counters) {
        if (counter.values.choice<Per>(Property::Per) != Per::Body)
            continue;
        const std::string name = counter.name;
        const auto startOf = [&name](const PlacedBody &body) {
            const auto found = std::ranges::find(body.counters, name, &CounterStarts::value_type::first);
            return found == body.counters.end() ? std::nullopt : std::optional(found->second);
        };
        const auto store = [this, name](double value) {
            return changeOf([=](PlacedBody &body) { putStart(body.counters, name, value); });
        };
        const std::optional<double> start = sharedBy(bodies, startOf).value_or(std::nullopt);
        if (!start) {
            additions.add(pattern.arg(QString::fromStdString(name), "…"),
                          store(counter.values.number(Property::Start)));
            continue;
        }
        const Part words{
            .removal = [this, name] { return changeOf([name](PlacedBody &body) { dropStart(body.counters, name); }); },
            .continues = true};
        const Editable<double> number(*start, store, [](double) { return true; });
        phrases.push_back(filled(
            pattern, {{Part{.text = QString::fromStdString(name)}}, {numberPart(number, infoOf(Property::Start))}},
            words));
    }
    return phrases;
}

/// Shows the other properties that all the bodies state alike, as a sentence. Editing the sentence leaves each body's
/// remaining properties as they are.
void BodyForm::refreshTheRest(const Bodies &bodies)
{
    Properties shared;
    for (const auto &[property, value] : bodies.front().values.entries()) {
        const auto isAlike = [own = property, &first = value](const PlacedBody &body) {
            return body.values.states(own) && *body.values.find(own) == first;
        };
        if (std::ranges::all_of(bodies, isAlike))
            shared.set(property, value);
    }
    const auto store = [this, shared](const Properties &edited) {
        return changeOf([=](PlacedBody &body) {
            for (const Properties::Entry &entry : shared.entries())
                body.values.erase(entry.first);
            body.values.overrideWith(edited);
        });
    };
    const std::optional<Kind> kind = sharedBy(bodies, &PlacedBody::kind);
    Vocabulary vocabulary(m_document.projectPointer());
    vocabulary.kind = kind;
    const Editable<Properties> values(
        shared, store, [vocabulary](const Properties &edited) { return isValid(edited, *vocabulary.names); });
    std::vector<Sentence> phrases = phrasesOf(values, m_inTheRest, {}, vocabulary);
    Options counters;
    std::ranges::move(counterPhrases(bodies, counters), std::back_inserter(phrases));
    const auto options = [=, this] {
        Options all = additionsTo(values, m_inTheRest, {},
                                  kind ? vocabulary.project->propertiesOf(*kind, m_level.id) : Properties(),
                                  likelyNames(vocabulary));
        all.addSection(counters);
        return all;
    };
    m_rest->setSentence(withAdder(phrases, options, tr("More properties…")), tr("Change Bodies"), m_level.place());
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
    refreshTheRest(bodies);
}

} // namespace sw
