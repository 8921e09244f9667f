// SPDX-License-Identifier: MIT
#include "ui/widgets/labels.h"

#include "model/text.h"
#include "model/tr.h"
#include "ui/theme/titles.h"
#include "ui/widgets/layouts.h"

#include <QCache>
#include <QHelpEvent>
#include <QPainter>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>
#include <QToolTip>

namespace gavel {
namespace {

QString fragmentHtml(const QTextFragment &fragment, bool inCodeBlock)
{
    const QTextCharFormat format = fragment.charFormat();
    QString text = format.isImageFormat() ? Tr::tr("[image not shown]") : fragment.text();
    if (format.isAnchor() && !format.anchorHref().endsWith(text))
        text += u" (%1)"_s.arg(format.anchorHref());
    // Markdown takes the end of "vector<std::string>" for an address, and drops its brackets.
    else if (format.isAnchor() && format.anchorHref() == text && !text.contains(u"://"_s))
        text = u'<' + text + u'>';
    const QString html = visibleText(text).toHtmlEscaped();
    if (inCodeBlock || format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies)) {
        const QFont code = fontFor(Face::SmallCode);
        // Any letter spacing turns ligatures off.
        return u"<span style=\"font-family:'%1';font-size:%2pt;letter-spacing:0.01px\">%3</span>"_s.arg(
            code.family(), QString::number(code.pointSizeF()), html);
    }
    if (format.fontWeight() > QFont::Normal)
        return u"<b>%1</b>"_s.arg(html);
    return format.fontItalic() ? u"<i>%1</i>"_s.arg(html) : html;
}

bool isCode(const QTextBlock &block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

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

class TitleLine : public Label {
public:
    TitleLine(const QString &title, Face face) : Label(plainTitle(title), face), m_title(title), m_titleFace(face) {}

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        paintTitle(painter, contentsRect(), m_title, m_titleFace, Tone::Text);
    }

private:
    QString m_title;
    Face m_titleFace;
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

Label *titleLine(const QString &title, Face face)
{
    return new TitleLine(title, face);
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

QString safeHtml(const QString &source)
{
    QTextDocument parsed;
    parsed.setMarkdown(visibleText(source), QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub)
                                                | QTextDocument::MarkdownNoHTML);
    QString html;
    for (QTextBlock block = parsed.begin(); block.isValid(); block = block.next()) {
        QString inside;
        for (auto part = block.begin(); !part.atEnd(); ++part)
            inside += fragmentHtml(part.fragment(), isCode(block));
        if (inside.isEmpty())
            continue;
        // Reports list their fields as "- **Impact:** …", and a bold label sets an item off well enough.
        if (const QTextList *list = block.textList(); list && !isCode(block) && !inside.startsWith(u"<b>"_s)) {
            const bool numbered = list->format().style() == QTextListFormat::ListDecimal;
            inside.prepend(numbered ? u"%1. "_s.arg(list->itemNumber(block) + 1) : u"• "_s);
        }
        const bool joined = html.isEmpty() || (isCode(block) && isCode(block.previous()));
        html += u"<div style='white-space:pre-wrap;margin-top:%1px'>%2</div>"_s.arg(joined ? u"0"_s : u"6"_s, inside);
    }
    return html;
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
