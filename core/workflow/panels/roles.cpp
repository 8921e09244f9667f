// SPDX-License-Identifier: MIT
#include "workflow/panels/panels.h"

#include "git/gittree.h"
#include "rules/committee.h"
#include "rules/council.h"
#include "rules/seating.h"
#include "workflow/context.h"
#include "workflow/nofiles.h"
#include "workflow/panels/catalogue.h"
#include "workflow/providers/duties.h"

namespace gavel {
namespace {

Result<QStringList> rolesIn(const Catalogue &catalogue)
{
    QStringList roles{guardSeat.toString(), confirmingRole.toString()};
    for (const PanelKind kind : {PanelKind::Specialists, PanelKind::Committee, PanelKind::Council}) {
        GAVEL_LET(const QList<Lens> lenses, catalogue.lenses(kind));
        for (const Lens &lens : lenses)
            roles.append(seatName(kind, lens.id));
    }
    for (const QString &persona : catalogue.personaIds())
        roles.append(seatName(PanelKind::Persona, persona));
    for (const Duty duty : allDuties)
        roles.append(wireName(duty));
    roles.sort();
    return roles;
}

} // namespace

QStringList builtInRoles()
{
    const NoFiles none;
    return rolesIn(Catalogue(none)).value_or(QStringList());
}

Result<QStringList> rolesOf(Workspace &workspace)
{
    GAVEL_LET(const Review review, workspace.review());
    const Repository &repository = workspace.context().repository();
    ObjectReader reader(repository);
    const GitTree target(reader, review.snapshot.targetTree);
    return rolesIn(Catalogue(target, plainFolderOf(repository)));
}

} // namespace gavel
