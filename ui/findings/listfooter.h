// SPDX-License-Identifier: MIT
#pragma once

#include "model/listing.h"
#include "ui/widgets/layouts.h"

#include <functional>

namespace gavel {

class Button;
class Label;

/// Beneath the list: how much is left to decide, what is selected, and what is hidden and why.
class ListFooter : public Strip {
public:
    struct Commands {
        std::function<void()> clearSelection;
        std::function<void()> clearFilter;
        std::function<void()> toggleSettled;
        std::function<void()> tidy;
    };

    explicit ListFooter(const Commands &commands);

    void describe(const FindingList *list, int selected);

private:
    struct Line {
        QWidget *box = nullptr;
        Label *text = nullptr;
        Button *link = nullptr;

        /// Hidden with no text.
        void say(const QString &sentence, const QString &verb) const;
    };

    Line addLine(Face face, Tone tone, const std::function<void()> &run);

    Line m_selected;
    Line m_progress;
    Line m_filtered;
    Line m_settled;
};

} // namespace gavel
