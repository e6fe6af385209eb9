import type { Ref } from 'vue';
import type { Team } from '../../rules/teams/team';
import { useDraft } from '../../../../renderer/kit/drafts/draft';
import { whenResumed } from '../../../../renderer/kit/drafts/resuming';
import { useShelfDraft } from '../../../../renderer/kit/drafts/shelf-draft';
import type { Shelf } from '../../../../renderer/kit/connection/shelf';

/** A league has its own copy of each team, whose draft is apart from that of the one on the shelf. */
export const leagueTeamEditor = 'league-team';
const subjectInLeague = ({ name }: Team) => `${location.hash}/${name}`;

/** `open` is given the place, among a league's `teams`, of one whose draft is to be carried on. */
export const whenLeagueTeamResumed = (teams: () => Team[], open: (place: number) => void): void =>
  whenResumed([leagueTeamEditor], ({ subject }) => open(teams().map(subjectInLeague).indexOf(subject)));

const linkedKeys = { 'the short name': ['short'], 'the support crew': ['crew', 'crewNames'] };

/** The builder's draft. `keep` saves it on the shelf, if it is for the shelf, and then calls `done`. */
export function useTeamDraft(
  value: Ref<Team>,
  { team, shelf, id }: { team: Team; shelf?: Shelf<Team>; id?: string },
  done: (team: Team, id?: string) => void,
) {
  if (shelf) {
    const editing = { value, id, linkedKeys, what: 'Team', place: '#/new/derby' };
    const { banner, save } = useShelfDraft(shelf, editing);
    return { banner, keep: (result: Team) => save(result, (kept) => done(result, kept)) };
  }
  const subject = subjectInLeague(team);
  const { banner, settle } = useDraft({
    editor: leagueTeamEditor,
    what: "A league's team",
    subject: () => subject,
    title: ({ name }) => name.trim() || team.name,
    value,
    saved: () => team,
  });
  function keep(result: Team): void {
    settle();
    done(result);
  }
  return { banner, keep };
}
