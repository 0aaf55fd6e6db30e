#include "editor/collision/Sandbox.h"

#include "editor/shapes/Library.h"

#include <QScreen>

namespace sw {
namespace {

struct Placing {
    int shape;
    Vec position;
    double size;
    double angle;
};

struct Example {
    Label name;
    Label lesson;
    std::array<Placing, 2> pieces;
    Vec travel{0, 0};
};

constexpr std::array examples{
    Example{Label::tr("A False Circle Hit"),
            Label::tr("The circles overlap, and the shapes do not. Circles are only good for ruling pairs out."),
            {{{0, {17, 8}, 15, 20}, {1, {-13, -2}, 22, 0}}}},
    Example{
        Label::tr("Pixel or Exact?"),
        Label::tr(
            "The outlines do not touch, but both reach into the same pixels. Pixel calls that a hit, and Exact a miss."),
        {{{0, {22.3, 0}, 15, 270}, {1, {-13, -2}, 22, 0}}}},
    Example{
        Label::tr("Containment"),
        Label::tr(
            "No edges cross, and yet it is a hit. A test of segments must also ask whether one shape is inside the other."),
        {{{0, {0, -2}, 10, 60}, {1, {0, 0}, 30, 0}}}},
    Example{
        Label::tr("Tunnelling"),
        Label::tr(
            "The bullet is clear of the rock before this tick and after it. Only a sweep along its move finds the hit."),
        {{{2, {-34, 1}, 3, 90}, {1, {0, 0}, 12, 0}}},
        {68, -3}},
};

} // namespace

Sandbox::Sandbox(QWidget *parent, Document &document) : QDialog(parent, Qt::Window), m_document(document)
{
    setWindowTitle(tr("Collision Sandbox"));
    QHBoxLayout *controls = row({});
    for (std::size_t i = 0; i < examples.size(); ++i)
        controls->addWidget(labelledButton({}, translated(examples[i].name), [this, i] { showExample(i); }));
    controls->addStretch();
    for (std::size_t i = 0; i < m_shapes.size(); ++i) {
        m_shapes[i] = comboBox(i == 0 ? tr("First shape") : tr("Second shape"));
        connect(m_shapes[i], &QComboBox::activated, this, [this] {
            m_lesson->setText(" ");
            followShapes();
        });
        controls->addWidget(m_shapes[i]);
    }
    QHBoxLayout *verdicts = row({});
    for (QLabel *&label : m_verdicts) {
        verdicts->addWidget(label = lineLabel(theme::faint), 1);
        label->setAlignment(Qt::AlignCenter);
    }
    QLabel *help = plainLabel(
        theme::faint,
        tr("Drag a shape to move it, its arrow to turn it, and the pink diamond to give the first a move. The wheel resizes."));

    setLayout(column({controls, m_lesson, {m_canvas, 1}, verdicts, help}));
    resize(screen()->availableSize() * 0.88);

    connect(m_canvas, &SandboxCanvas::changed, this, [this] {
        m_lesson->setText(" "); // It was about the example, and keeps its height.
        refresh();
    });
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            followShapes();
    });
    followShapes();
    showExample(0);
}

void Sandbox::open(const BufferColours &colours)
{
    m_canvas->colours = colours;
    followShapes();
    show();
    raise();
    activateWindow();
}

void Sandbox::showExample(std::size_t index)
{
    const Example &example = examples[index];
    for (std::size_t i = 0; i < m_shapes.size(); ++i) {
        const Placing &placing = example.pieces[i];
        m_shapes[i]->setCurrentIndex(placing.shape);
        m_canvas->pieces[i] = {Hull(Shape{}), placing.position, placing.size, placing.angle};
    }
    m_canvas->travel = example.travel;
    m_lesson->setText(translated(example.lesson));
    followShapes();
}

/// The examples' shapes are the built-in ones, which no edit spoils. The project's come after them.
void Sandbox::followShapes()
{
    std::vector<Shared<Shape>> shapes;
    for (const std::string_view name : {"ship", "asteroid-2", "bullet"})
        shapes.push_back(*Project().findShape(name));
    std::ranges::copy(libraryOf(m_document.project()), std::back_inserter(shapes));
    const QStringList standIns{tr("An example's ship"), tr("An example's rock"), tr("An example's bullet")};
    for (std::size_t i = 0; i < m_shapes.size(); ++i) {
        const int chosen = std::clamp(m_shapes[i]->currentIndex(), 0, static_cast<int>(shapes.size()) - 1);
        m_shapes[i]->clear();
        for (int shape = 0; shape < std::ssize(shapes); ++shape)
            m_shapes[i]->addItem(standIns.value(shape, QString::fromStdString(shapes[shape]->name)));
        m_shapes[i]->setCurrentIndex(chosen);
        m_canvas->pieces[i].hull = Hull(*shapes[chosen]);
    }
    refresh();
}

void Sandbox::refresh()
{
    const Verdicts verdicts(m_canvas->poses());
    const auto say = [this](std::size_t column, const QString &name, const QString &words, bool hit) {
        m_verdicts[column]->setText(tr("%1: %2").arg(name, words));
        m_verdicts[column]->setForegroundRole(hit ? QPalette::Link : QPalette::WindowText);
    };
    for (std::size_t i = 0; i < methodOrder.size(); ++i) {
        const Method method = methodOrder[i];
        say(i, nameOf(method), verdicts.inWords(method) + u'\n' + verdicts.costInWords(method), verdicts.isHit(method));
    }
    const std::optional<Contact> contact = m_canvas->sweptContact();
    say(methodOrder.size(), tr("Swept"),
        contact ? tr("hit\nat %1 %").arg(std::lround(100 * contact->time)) : tr("miss"), contact.has_value());
    m_verdicts.back()->setVisible(m_canvas->travel != Vec(0, 0));
    m_canvas->update();
}

void Sandbox::resizeEvent(QResizeEvent *)
{
    QFont large = font();
    large.setPixelSize(std::max(width() / 44, 13));
    for (QLabel *label : m_verdicts)
        label->setFont(large);
    large.setPixelSize(std::max(width() / 66, 13));
    m_lesson->setFont(large);
}

} // namespace sw
