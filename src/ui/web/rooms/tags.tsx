import { useShownRoom } from './room-context.ts';

export function Tags() {
  const { tags } = useShownRoom().room;
  if (tags.length === 0) return null;
  return (
    <ul class="tags" aria-label="The host's settings">
      {tags.map((tag) => (
        <li key={tag}>{tag}</li>
      ))}
    </ul>
  );
}
