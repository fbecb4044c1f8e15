import type { Achievement } from '../generated/protocol';
import { translated } from '../language/messages';

/** Its texts are not part of the first visit, so only lazy code may call this at once. */
export const translatedAchievement = (achievement: Achievement): Achievement => ({
  ...achievement,
  name: translated(achievement.name),
  hint: translated(achievement.hint),
  reward: achievement.reward && { ...achievement.reward, name: translated(achievement.reward.name) },
});
