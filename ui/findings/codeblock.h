// SPDX-License-Identifier: MIT
#pragma once

#include "ui/diff/codestore.h"

#include <QWidget>

class QTextLayout;

namespace gavel {

class Workbench;

/// A few lines of code that wrap, under an optional heading.
class CodeBlock : public QWidget {
    Q_OBJECT

public:
    /// Code as a reviewer quoted it. `path` picks the grammar.
    [[nodiscard]] static CodeBlock *quoted(Workbench &bench, const QString &heading, const QString &code,
                                           const QString &path);
    /// The snapshot's `code` at `place`, with line numbers, and coloured as part of its whole file.
    [[nodiscard]] static CodeBlock *real(Workbench &bench, const QString &heading, const QString &code,
                                         const Anchor &place);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    CodeBlock(Highlighter &highlighter, QString heading, const QString &code);

    [[nodiscard]] int top() const;
    [[nodiscard]] int gutter() const;
    [[nodiscard]] std::unique_ptr<QTextLayout> layOut(qsizetype line, LineSpans spans, int width) const;

    Highlighter &m_highlighter;
    QString m_heading;
    QStringList m_lines;
    int m_indent = 0; ///< shared by all lines, and left out
    Anchor m_place;   ///< no line for a quote
    QList<bool> m_changed;
    SourceText m_colouredFrom;
};

/// Null if the finding quotes nothing.
[[nodiscard]] CodeBlock *claimedCode(Workbench &bench, const Finding &finding, const QString &heading);
/// The code that the evidence check found, or the nearest. Null if there is none.
[[nodiscard]] CodeBlock *foundCode(Workbench &bench, const Finding &finding, const QString &heading);

} // namespace gavel
