// SPDX-License-Identifier: MIT
#pragma once

#include "ui/theme/theme.h"

#include <QIcon>

#include <array>

class QPainter;

namespace gavel {

/// One family of line drawings, on a grid of 16. Each is a file in resources/icons/glyphs.
enum class Icon {
    File,
    Folder,
    FolderOpen,
    Close,
    Plus,
    ChevronUp,
    ChevronDown,
    ChevronLeft,
    Sync,
    Import,
    PullRequest,
    Branch,
    Settings,
    Search,
    Filter,
    Sort,
    Group,
    Sidebar,
    Whitespace,
    Home,
    Info,
    Warning,
    Inbox,
    Team,
    Offline,
    Lock,
    Play
};
constexpr auto wireNames(Icon)
{
    return std::array{"file",         "folder",       "folder-open", "close",   "plus",         "chevron-up",
                      "chevron-down", "chevron-left", "sync",        "import",  "pull-request", "branch",
                      "settings",     "search",       "filter",      "sort",    "group",        "sidebar",
                      "whitespace",   "home",         "info",        "warning", "inbox",        "team",
                      "offline",      "lock",         "play"};
}

/// The side of an icon beside body text. It grows with the system's font.
[[nodiscard]] int iconSide();
/// For actions and standard views. It follows the theme and the screen's pixel ratio.
[[nodiscard]] QIcon iconFor(Icon icon, Tone tone = Tone::Muted);
/// Centred in `rect`, on whole device pixels. With no `side`, it takes iconSide() or what there is room for.
void paintIcon(QPainter &painter, const QRect &rect, Icon icon, Tone tone = Tone::Muted, int side = 0);
/// Gavel's own, in colour.
[[nodiscard]] QIcon applicationIcon();

} // namespace gavel
