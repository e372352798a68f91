#include "model/review/Notes.h"

namespace headroom {

QString Anchor::toKey(const Run& run) const
{
    if (step)
        return u"step/" + QString::number(int(*step) + 1);
    if (known(task))
        return u"task/" + QString::number(run.tasks[size_t(task)].id);
    if (line.isValid())
        return u"line/" + QString::number(run.files[line.file].key) + u':' + QString::number(line.line);
    return known(time) ? QString(u"time/" + QString::number(time)) : QString();
}

Anchor Anchor::fromKey(const QString& key, const Run& run)
{
    const QString kind = key.section(u'/', 0, 0);
    const QString value = key.section(u'/', 1);
    Anchor anchor;
    if (kind == u"step")
        anchor.step = StepId(std::clamp(value.toInt(), 1, int(StepId::Rerun) + 1) - 1);
    else if (kind == u"task")
        anchor.task = run.findTask(value.toInt());
    else if (kind == u"time")
        anchor.time = std::min(value.toLongLong(), LargestFigure);
    for (qint32 file = 0; kind == u"line" && file < run.files.size(); ++file)
        if (run.files[file].key == value.section(u':', 0, 0).toUInt())
            return {.line = {file, value.section(u':', 1).toUInt()}};
    return anchor;
}

QString Anchor::describe(const QString& key, const Run& run, const Advice& advice)
{
    const Anchor anchor = fromKey(key, run);
    if (anchor.step)
        return Phrase::tr("Step %1, %2").id(int(*anchor.step) + 1).arg(advice.steps[int(*anchor.step)].title).text();
    if (key.startsWith(u"task/"))
        return Phrase::tr("Task %1").arg(key.section(u'/', 1)).text();
    if (anchor.line.isValid())
        return run.cite(anchor.line);
    return known(anchor.time) ? Format::clock(anchor.time, run.zoneOffset) : key.section(u'/', 1);
}

Notes remarksIn(Notes notes)
{
    notes.removeIf([](const Notes::iterator& note) {
        return note.key().startsWith(u"conclusion/") || note.key().startsWith(u"scene/");
    });
    return notes;
}

QJsonObject notesToJson(const Notes& notes)
{
    QJsonObject json;
    for (auto note = notes.cbegin(); note != notes.cend(); ++note)
        json[note.key()] = QJsonObject{{"text", note->text}, {"tried", note->tried}};
    return json;
}

Notes notesFromJson(const QJsonObject& json)
{
    Notes notes;
    for (auto note = json.begin(); note != json.end(); ++note)
        notes[note.key()] = {note->toObject()[u"text"].toString(), note->toObject()[u"tried"].toBool()};
    return notes;
}

} // namespace headroom
