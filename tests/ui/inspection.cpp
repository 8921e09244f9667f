// SPDX-License-Identifier: MIT
#include "inspection.h"

#include "ui/widgets/button.h"
#include "ui/widgets/labels.h"

#include <QAbstractScrollArea>
#include <QAccessible>
#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QLayout>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSet>
#include <QTest>
#include <QXmlStreamReader>

using namespace Qt::StringLiterals;

namespace gavel::test {
namespace {

/// So that "3 files" is known by "%n files".
QString withoutNumbers(QString text)
{
    static const QRegularExpression number(u"%L?[n0-9]|[0-9]+"_s);
    return text.replace(number, u"#"_s);
}

/// A path or a title may be shortened, and has a tooltip then. What stands in the catalogue may not.
bool isOwnText(const QString &text)
{
    static const QSet<QString> own = [] {
        QFile catalogue(QFINDTESTDATA("../../translations/gavel_de.ts"));
        if (!catalogue.open(QIODevice::ReadOnly))
            qFatal("The German catalogue is not beside the sources.");
        QSet<QString> texts;
        for (QXmlStreamReader xml(&catalogue); !xml.atEnd(); xml.readNext()) {
            if (xml.isCharacters() && !xml.isWhitespace())
                texts.insert(withoutNumbers(xml.text().toString()));
        }
        return texts;
    }();
    return !text.isEmpty() && own.contains(withoutNumbers(text));
}

QString wordsOf(const QWidget *widget)
{
    if (const auto *label = qobject_cast<const QLabel *>(widget))
        return label->text();
    const auto *button = qobject_cast<const QAbstractButton *>(widget);
    return button ? button->text() : widget->accessibleName();
}

bool hasNoRoom(const QWidget *widget)
{
    if (const auto *label = qobject_cast<const Label *>(widget))
        return !label->text().isEmpty() && label->isShortened() && (label->wordWrap() || isOwnText(label->text()));
    if (const auto *button = qobject_cast<const Button *>(widget))
        return button->isShortened() && (button->kind() != ButtonKind::Link || isOwnText(button->text()));
    if (const auto *field = qobject_cast<const QLineEdit *>(widget))
        return isOwnText(field->placeholderText())
               && textWidth(field->placeholderText(), Face::Body) + 12 + field->actions().size() * 26 > field->width();
    const auto *button = qobject_cast<const QAbstractButton *>(widget);
    return button && !button->text().isEmpty() && button->sizeHint().width() > button->width();
}

/// What a pane scrolls to is not cut off.
bool isCutOff(const QWidget *widget)
{
    QRect rect = widget->rect();
    for (const QWidget *inner = widget; !inner->isWindow(); inner = inner->parentWidget()) {
        const QWidget *outer = inner->parentWidget();
        const auto *area = qobject_cast<const QAbstractScrollArea *>(outer->parentWidget());
        rect.translate(inner->pos());
        if (area && area->viewport() == outer)
            return area->horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff && rect.right() >= outer->width();
        if (!outer->rect().contains(rect))
            return true;
    }
    return false;
}

bool takesTab(const QWidget *widget)
{
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
}

bool hasNameAndRole(QWidget *widget)
{
    const QAccessibleInterface *spoken = QAccessible::queryAccessibleInterface(widget);
    return !wordsOf(widget).isEmpty() && spoken && spoken->role() != QAccessible::Client;
}

void layOut()
{
    // A change of size climbs one parent in each round.
    constexpr int deepestNesting = 24;
    for (int round = 0; round < deepestNesting; ++round)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

} // namespace

QStringList inspect(QWidget *shown)
{
    layOut();
    QStringList faults;
    const auto blame = [&faults](const QWidget *widget, const QString &fault) {
        faults.append(u"%1 \"%2\" %3"_s.arg(QString::fromLatin1(widget->metaObject()->className()),
                                            wordsOf(widget).left(60), fault));
    };
    const QWidget *window = shown;
    while (window->parentWidget())
        window = window->parentWidget();
    if (shown->width() > window->width() || shown->height() > window->height())
        blame(shown, u"is larger than the window"_s);

    for (QWidget *widget : shown->findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != shown->window())
            continue;
        if (hasNoRoom(widget))
            blame(widget, u"has no room for its text"_s);
        const bool speaks = takesTab(widget) || (qobject_cast<QLabel *>(widget) && !wordsOf(widget).isEmpty());
        if (speaks && !widget->size().isEmpty() && isCutOff(widget))
            blame(widget, u"is cut off"_s);
        // A pane that only scrolls needs no role of its own.
        const bool isNamedPane = widget->inherits("QScrollArea") && !wordsOf(widget).isEmpty();
        if (takesTab(widget) && !hasNameAndRole(widget) && !isNamedPane)
            blame(widget, u"has no name or no role"_s);
    }
    return faults;
}

bool takesPictures()
{
    return !qEnvironmentVariableIsEmpty("GAVEL_SCREENSHOTS");
}

void savePicture(QWidget *shown, const QString &name)
{
    if (!takesPictures())
        return;
    const QDir folder(qEnvironmentVariable("GAVEL_SCREENSHOTS"));
    layOut();
    if (!folder.mkpath(u"."_s) || !shown->grab().save(folder.filePath(name + u".png"_s)))
        qWarning("Cannot save a picture in %s.", qPrintable(folder.path()));
}

} // namespace gavel::test
