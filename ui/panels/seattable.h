// SPDX-License-Identifier: MIT
#pragma once

#include "model/provider.h"
#include "workflow/panels/panels.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace gavel {

class Label;

/// A line for each seat: whether it sits, its provider for this run, and what it would take.
class SeatTable : public QWidget {
    Q_OBJECT
public:
    /// The seats that no lens stands for, such as the guard, are learnt from the plan.
    SeatTable(const QList<LensChoice> &lenses, const ProviderBook &book, const PanelRequest &start);

    [[nodiscard]] QStringList tickedLenses() const;
    /// By seat, where one is chosen.
    [[nodiscard]] QMap<QString, QString> providers() const;
    /// For when other seats are about to sit: a provider for one that does not is an error.
    void forgetProviders();
    /// With `followTicks`, the ticks are set to the seats that the plan has.
    void showPlan(const PanelPlan &plan, bool followTicks);

signals:
    void ticked();
    void providerChosen();

private:
    struct Line {
        LensChoice lens;
        QWidget *widget = nullptr;
        QCheckBox *tick = nullptr;
        QComboBox *provider = nullptr;
        Label *remark = nullptr;
    };

    void addLine(const LensChoice &lens, bool ticked);
    static void showSeat(const Line &line, const PlannedSeat *planned);

    ProviderBook m_book;
    QMap<QString, QString> m_startProviders;
    QList<Line> m_lines;
};

} // namespace gavel
