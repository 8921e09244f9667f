// SPDX-License-Identifier: MIT
#pragma once

#include "model/calibration.h"

#include <QTreeView>

class QPainter;

namespace gavel {

enum class Tone;

/// A share as a bar. One that rests on few cases is paler.
void paintBar(QPainter &painter, const QRect &rect, Share share, Tone tone);

/// A row for each reviewer, which unfolds into its rules. A click on a heading sorts by it, and so do the keys 1 to 8.
class CalibrationTable : public QTreeView {
public:
    explicit CalibrationTable(const QList<ReviewerRecord> &reviewers);

    /// The counts behind the current row, in sentences.
    [[nodiscard]] QString explanation() const;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void drawBranches(QPainter *painter, const QRect &rect, const QModelIndex &index) const override;
};

} // namespace gavel
