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
    Check,
    CheckCircle,
    Circle,
    Close,
    Plus,
    Minus,
    ChevronUp,
    ChevronDown,
    ChevronLeft,
    ChevronRight,
    ArrowRight,
    Unfold,
    Fold,
    Sync,
    Import,
    Export,
    PullRequest,
    Branch,
    Settings,
    Search,
    Filter,
    Sort,
    Group,
    Copy,
    Editor,
    External,
    Undo,
    Redo,
    Unified,
    Split,
    Sidebar,
    Wrap,
    Whitespace,
    Menu,
    More,
    Home,
    Keyboard,
    Info,
    Warning,
    Error,
    Clock,
    Inbox,
    Person,
    Team,
    Offline,
    Comment,
    Lock,
    Play
};
constexpr auto wireNames(Icon)
{
    return std::array{
        "file",    "folder",     "folder-open",  "check",        "check-circle",  "circle",      "close",  "plus",
        "minus",   "chevron-up", "chevron-down", "chevron-left", "chevron-right", "arrow-right", "unfold", "fold",
        "sync",    "import",     "export",       "pull-request", "branch",        "settings",    "search", "filter",
        "sort",    "group",      "copy",         "editor",       "external",      "undo",        "redo",   "unified",
        "split",   "sidebar",    "wrap",         "whitespace",   "menu",          "more",        "home",   "keyboard",
        "info",    "warning",    "error",        "clock",        "inbox",         "person",      "team",   "offline",
        "comment", "lock",       "play"};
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
