// SPDX-License-Identifier: MIT
#pragma once

class QWidget;

namespace gavel {

class Workbench;
struct Cluster;

/// Offers the other clusters in play, those in the same file first.
void joinWithAnother(Workbench &bench, QWidget *parent, const Cluster &cluster);

} // namespace gavel
