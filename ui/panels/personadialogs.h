// SPDX-License-Identifier: MIT
#pragma once

class QString;
class QWidget;

/// What only a person does in a persona review.
namespace gavel {

class Session;

void askToForcePass(Session &session, QWidget *parent);
void askToAbort(Session &session, QWidget *parent);
/// Lists the notes that the persona's later runs are shown, to add one or forget them all.
void showPersonaNotes(Session &session, QWidget *parent, const QString &persona);

} // namespace gavel
