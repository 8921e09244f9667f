// SPDX-License-Identifier: MIT
#include "ui/widgets/labels.h"

#include "model/text.h"
#include "ui/theme/safehtml.h"
#include "ui/theme/titles.h"
#include "ui/widgets/layouts.h"

#include <QCache>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace gavel {
namespace {

/// Qt lays a label's text out anew for each question about its size, and a layout asks many. This one remembers the
/// answers, for all labels alike, since most texts beside a finding come again beside the next.
class WrappingLabel : public Label {
public:
    WrappingLabel(const QString &text, Face face, Tone tone) : Label(text, face, tone) { setWordWrap(true); }

    [[nodiscard]] QSize sizeHint() const override
    {
        return answer(std::nullopt, [this] { return Label::sizeHint(); });
    }

    [[nodiscard]] int heightForWidth(int width) const override
    {
        return answer(width, [=, this] { return QSize(width, Label::heightForWidth(width)); }).height();
    }

private:
    struct Question {
        QString text;
        QString font;
        Qt::TextFormat format = Qt::PlainText;
        bool wraps = true;
        QSize frame;
        QSize least;
        int widest = 0;
        std::optional<int> width;

        friend bool operator==(const Question &, const Question &) = default;
        friend std::size_t qHash(const Question &question, std::size_t seed)
        {
            return qHashMulti(seed, question.text, question.width.value_or(-1));
        }
    };

    QSize answer(std::optional<int> width, const std::function<QSize()> &measure) const
    {
        constexpr qsizetype mostCharacters = 1'000'000;
        static QCache<Question, QSize> answers(mostCharacters);
        const Question question{.text = text(),
                                .font = font().key(),
                                .format = textFormat(),
                                .wraps = wordWrap(),
                                .frame = QSize(0, 0).grownBy(contentsMargins() + margin()),
                                .least = minimumSize(),
                                .widest = maximumWidth(),
                                .width = width};
        if (const QSize *known = answers.object(question))
            return *known;
        const QSize size = measure();
        answers.insert(question, new QSize(size), question.text.size() + question.font.size());
        return size;
    }
};

} // namespace

Label::Label(const QString &text, Face face, Tone tone) : m_face(face), m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setFont(fontFor(face));
    setPlainText(text);
    setTone(tone);
    connect(&Theme::instance(), &Theme::changed, this, [this] { setTone(m_tone); });
}

void Label::setPlainText(const QString &text)
{
    setText(visibleText(text));
}

void Label::setTone(Tone tone)
{
    m_tone = tone;
    QPalette toned;
    toned.setColor(QPalette::WindowText, colour(tone));
    toned.setColor(QPalette::Text, colour(tone));
    setPalette(toned);
}

bool Label::isShortened() const
{
    return wordWrap() ? heightForWidth(width()) > height() : sizeHint().width() > width() + 1;
}

bool Label::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty() || wordWrap() || !isShortened())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), plainTip(text()), this);
    return true;
}

QSize Label::sizeHint() const
{
    // A caption wraps only where it must.
    if (wordWrap() && m_face != Face::Caption)
        return QLabel::sizeHint();
    return QSize(textWidth(text(), m_face) + (wordWrap() ? 2 : 0), lineHeight(m_face)).grownBy(contentsMargins());
}

QSize Label::minimumSizeHint() const
{
    return QSize(0, lineHeight(m_face)).grownBy(contentsMargins());
}

void Label::paintEvent(QPaintEvent *event)
{
    if (wordWrap()) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter painter(this);
    paintText(painter, contentsRect(), text(), m_face, m_tone, alignment() & Qt::AlignHorizontal_Mask);
}

Label *paragraph(const QString &text, Face face, Tone tone)
{
    auto *label = new WrappingLabel(text, face, tone);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

Label *note(const QString &text)
{
    return paragraph(text, Face::Small, Tone::Muted);
}

Label *titleParagraph(const QString &title, Face face)
{
    Label *label = paragraph(title, face);
    if (title.contains(u'`')) {
        label->setTextFormat(Qt::RichText);
        label->setText(titleHtml(title, face));
    }
    return label;
}

Label *caption(const QString &text)
{
    auto *label = new WrappingLabel(text, Face::Caption, Tone::Muted);
    label->setContentsMargins(0, 12, 0, 0);
    return label;
}

Label *markdown(const QString &source, Tone tone)
{
    if (source.trimmed().isEmpty())
        return nullptr;
    Label *label = paragraph({}, Face::Body, tone);
    label->setTextFormat(Qt::RichText);
    label->setText(safeHtml(source));
    return label;
}

TitleLine::TitleLine(const QString &title, Face face)
    : Label(plainTitle(title), face), m_title(title), m_titleFace(face)
{
}

void TitleLine::setTitle(const QString &title)
{
    m_title = title;
    setPlainText(plainTitle(title));
    update();
}

void TitleLine::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintTitle(painter, contentsRect(), m_title, m_titleFace, Tone::Text);
}

PillLabel::PillLabel(Pill pill)
{
    setTextFormat(Qt::PlainText);
    setPill(std::move(pill));
}

void PillLabel::setPill(Pill pill)
{
    m_pill = std::move(pill);
    setFixedSize(pillSize(m_pill));
    setText(visibleText(m_pill.text));
    setAccessibleName(text());
    update();
}

void PillLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintPill(painter, rect(), m_pill);
}

QLayout *pillRow(const QList<Pill> &pills)
{
    QBoxLayout *layout = row({}, 6);
    for (const Pill &pill : pills)
        layout->addWidget(new PillLabel(pill));
    return layout;
}

} // namespace gavel
