// SPDX-License-Identifier: MIT
#include "workflow/mender/editor.h"

#include "agents/answer.h"
#include "agents/editabletree.h"
#include "agents/programs/disarm.h"
#include "git/diff.h"
#include "git/gittree.h"
#include "git/scratchcopy.h"
#include "git/treeedits.h"
#include "model/tr.h"
#include "rules/filekinds.h"
#include "workflow/panels/question.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <future>

namespace gavel {
namespace {

constexpr int failuresToGiveUp = 2;

/// A reply that must be repaired is asked for again, and the work behind it must not be done twice.
class EditingOnce : public Provider {
public:
    explicit EditingOnce(const Provider &inner) : m_inner(inner) {}

    [[nodiscard]] ModelReply ask(const ModelRequest &request, const CallContext &context) const override
    {
        if (!m_first) {
            ModelReply reply = m_inner.ask(request, context);
            m_first = reply.ending;
            return reply;
        }
        ModelRequest again = request;
        again.task += u"\n\nAny files that you edited stay as you left them. Edit none now."_s;
        return m_inner.ask(again, {.job = context.job, .snapshot = context.draft, .onUsage = context.onUsage});
    }

    /// The model got to the end of its work, whatever it then said of it.
    [[nodiscard]] bool finished() const { return m_first == CallEnding::Answered || m_first == CallEnding::Malformed; }

private:
    const Provider &m_inner;
    mutable std::optional<CallEnding> m_first;
};

/// A folder for a program to edit, without the files that the program would obey.
class ProgramCopy {
public:
    [[nodiscard]] static Result<ProgramCopy> create(const Repository &repository, const ObjectId &tree)
    {
        GAVEL_LET(ScratchCopy copy, ScratchCopy::create(repository, tree));
        GAVEL_TRY(disarm(copy.root()));
        GAVEL_LET(ObjectId disarmed, copy.currentTree());
        return ProgramCopy(repository, std::move(copy), tree, std::move(disarmed));
    }

    [[nodiscard]] const QString &root() const { return m_copy.root(); }

    /// The tree with the program's edits to plain files, and with neither its litter nor Gavel's disarming.
    [[nodiscard]] Result<ObjectId> editedTree() const
    {
        GAVEL_TRY(disarm(root()));
        GAVEL_LET(QStringList created, m_copy.newFiles());
        created.removeIf(isLitter);
        GAVEL_TRY(m_copy.track(created));
        GAVEL_LET(const ObjectId now, m_copy.currentTree());
        GAVEL_LET(QStringList paths, differingPaths(m_repository, m_disarmed, now));
        ObjectReader reader(m_repository);
        const GitTree before(reader, m_tree);
        const GitTree after(reader, now);
        paths.removeIf([&](const QString &path) { return isBehindLink(before, path) || isBehindLink(after, path); });
        GAVEL_TRY(reader.status());
        return treeTaking(m_repository, m_tree, now, paths);
    }

private:
    ProgramCopy(Repository repository, ScratchCopy copy, ObjectId tree, ObjectId disarmed)
        : m_repository(std::move(repository)), m_copy(std::move(copy)), m_tree(std::move(tree)),
          m_disarmed(std::move(disarmed))
    {
    }

    /// Whether it is a symlink or a submodule, or lies below one.
    static bool isBehindLink(const GitTree &tree, QString path)
    {
        for (; !path.isEmpty(); path = path.section(u'/', 0, -2)) {
            if (tree.contains(path) && !tree.isRegularFile(path))
                return true;
            if (!path.contains(u'/'))
                break;
        }
        return false;
    }

    Repository m_repository;
    ScratchCopy m_copy;
    ObjectId m_tree;
    ObjectId m_disarmed;
};

/// Makes the edits that an answer lists, and gives what is wrong with any of them.
QStringList makeListedEdits(EditableTree &tree, const QByteArray &answer)
{
    QStringList problems;
    const QJsonArray edits = QJsonDocument::fromJson(answer)[u"edits"].toArray();
    for (int number = 0; const QJsonValue edit : edits) {
        const QString path = edit[u"path"].toString();
        const QString before = edit[u"old_text"].toString();
        const QString after = edit[u"new_text"].toString();
        Result<void> done;
        if (edit[u"action"] == u"delete"_s)
            done = tree.remove(path);
        else
            done = edit[u"action"] == u"create"_s ? tree.create(path, after) : tree.replace(path, before, after);
        ++number;
        if (!done)
            problems.append(
                u"Edit %1 cannot be made, so none was: %2"_s.arg(QString::number(number), done.error().text()));
    }
    return problems;
}

Edit accountIn(const QByteArray &answer)
{
    const QJsonObject account = QJsonDocument::fromJson(answer).object();
    return {.outcome = fromWireName<MendOutcome>(account[u"outcome"].toString()).value_or(MendOutcome::Left),
            .summary = account[u"summary"].toString().trimmed(),
            .changesBehaviour = account[u"changes_behaviour"].toBool(),
            .wantsRefactoring = account[u"wants_refactoring"].toBool(),
            .stop = fromWireName<StopKind>(account[u"stop"].toString()),
            .decision = account[u"decision"].toString().trimmed()};
}

struct Work {
    Answer answer;
    ObjectId tree;
    bool finished = false;
};

Result<Work> workOn(const Repository &repository, const ObjectId &tree, const Provider &provider,
                    const Question &question, CallContext context)
{
    ObjectReader reader(repository);
    const GitTree base(reader, tree);
    EditableTree draft(base, [&](const QString &path) {
        return base.contains(path) ? base.isRegularFile(path) : !isLitter(path) && !repository.isIgnored(path);
    });
    std::optional<ProgramCopy> copy;
    if (question.provider.isApi()) {
        context.draft = &draft;
    } else {
        GAVEL_LET(copy, ProgramCopy::create(repository, tree));
        context.scratchCopy = copy->root();
        context.editsCopy = true;
    }
    const auto editedTree = [&] {
        return copy ? copy->editedTree() : treeWithContents(repository, tree, draft.changes());
    };
    // Listed edits count only for a model that made none itself.
    const auto checkListed = [&](const QByteArray &answer) {
        EditableTree trial = draft;
        return editedTree() == tree ? makeListedEdits(trial, answer) : QStringList();
    };

    const EditingOnce once(provider);
    Work work{
        .answer = askForJson(once, question.request, context, checkListed), .tree = tree, .finished = once.finished()};
    if (work.finished) {
        GAVEL_LET(work.tree, editedTree());
    }
    if (work.tree == tree && work.answer.reply.ending == CallEnding::Answered
        && makeListedEdits(draft, work.answer.json).isEmpty()) {
        GAVEL_LET(work.tree, treeWithContents(repository, tree, draft.changes()));
    }
    GAVEL_TRY(reader.status());
    return work;
}

} // namespace

ModelEditor::ModelEditor(Context &context, const Review &review, ProviderSettings settings, const Provider &provider,
                         Budget budget, Job job)
    : m_context(context), m_review(review), m_settings(std::move(settings)), m_provider(provider), m_budget(budget),
      m_job(std::move(job))
{
}

Result<Edit> ModelEditor::edit(const WorkOrder &order)
{
    GAVEL_TRY(stopIfCancelled(m_job));
    if (m_failuresInARow >= failuresToGiveUp)
        return Edit{.tree = order.tree, .summary = m_lastProblem};
    GAVEL_LET(const ModelRequest request, requestFor(order, m_context.repository(), m_review, m_settings));
    Question question = Question::of(m_settings, request, {}, order.tree.hex);
    const Budget left = m_budget.after(m_spent);
    Edit capped{.tree = order.tree, .summary = Tr::tr("The run stopped at its cap.")};
    if (left.isPassedBy(question.estimate))
        return capped;

    // The cap ends this call without cancelling the caller's job, so the call has a job of its own.
    const Job call;
    const CallContext context{.job = call, .onUsage = [&](const Usage &usage) {
                                  if (left.isPassedBy(usage))
                                      call.cancel();
                              }};
    auto pending = std::async(std::launch::async, [&] {
        const InEnglish english;
        return workOn(m_context.repository(), order.tree, m_provider, question, context);
    });
    constexpr std::chrono::milliseconds cancelPoll(50);
    while (pending.wait_for(cancelPoll) != std::future_status::ready) {
        if (m_job.isCancelled())
            call.cancel();
    }
    GAVEL_LET(const Work work, pending.get());
    const ModelReply &reply = work.answer.reply;
    m_spent += reply.usage;
    GAVEL_TRY(recordAnswer(m_context, question, work.answer, m_review.snapshot.id, request.caller));
    GAVEL_TRY(stopIfCancelled(m_job));

    if (reply.ending != CallEnding::Answered && work.tree == order.tree) {
        ++m_failuresInARow;
        m_lastProblem = reply.ending == CallEnding::Cancelled ? capped.summary : reply.problem;
        return Edit{.tree = order.tree, .summary = m_lastProblem};
    }
    m_failuresInARow = 0;
    Edit edit = reply.ending == CallEnding::Answered
                    ? accountIn(work.answer.json)
                    : Edit{.outcome = order.task == MendTask::Test ? MendOutcome::TestWritten : MendOutcome::Fixed,
                           .summary = Tr::tr("The Mender edited the copy, and gave no usable account of it."),
                           .changesBehaviour = true};
    edit.tree = work.tree;
    return edit;
}

} // namespace gavel
